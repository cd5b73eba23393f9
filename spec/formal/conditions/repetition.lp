% Four legal moves that lead back to `now`.

move(2,after(m); 3,after(2); 4,after(3)).
free(2..4). written(2..4).
:- move(M,_), not legal(M).
:- move(M,_), drops(M,_).
:- move(M,_), captures(M,_).
:- move(M,_), promotes(M).

returns(3,m; 4,2).
:- returns(Back,Out), to(Out,S), not from(Back,S).
:- returns(Back,Out), from(Out,S), not to(Back,S).

gives_check(M) :- enemy(M,Side), in_check(after(M),Side).
black_checks   :- gives_check(m), gives_check(3), not gives_check(2), not gives_check(4).
white_checks   :- gives_check(2), gives_check(4), not gives_check(m), not gives_check(3).

script("one-short","m 2 3 4 m 2 3 4 m 2 3").
script(("fourth"; "black-loses"; "no-rule"; "by"; "mover-checked"; "one-pause"),"m 2 3 4 m 2 3 4 m 2 3 4").
script("third","m 2 3 4 m 2 3 4").

plays("end.repetition","fourth",any,"The first position occurs for the fourth time.") :- not gives_check(_).
plays("end.repetition","one-short",any,"No position has occurred more than three times.") :- not gives_check(_).
plays("end.repetition","black-loses",any,"The first position occurs for the fourth time, which here Black loses.") :-
    not gives_check(_), field("endings.repetition","black-loses").
plays("end.repetition","no-rule",any,"The first position occurs for the fourth time, but the game has no such rule.") :-
    field("endings.repetition","none").

% A piece that cannot go back the way it came cannot repeat.
reversible(F) :- line(F,(Right,Forward),_), line(F,(-Right,-Forward),_), man(F).

plays("end.perpetual-check","by",F,"Every move of Black's {0} gave check, so Black loses though White moved last.") :-
    black_checks, moves(m,F), reversible(F).
plays("end.perpetual-check","mover-checked",any,"Every move of White's gave check, the last one too.") :- white_checks.
plays("end.perpetual-check","third",any,"Every move of Black's gave check, but this is only the third occurrence.") :-
    black_checks.
plays("end.perpetual-check","one-pause",any,"Only every other move of Black's gave check, so the game is drawn.") :-
    gives_check(m), not gives_check(2), not gives_check(3), not gives_check(4).
