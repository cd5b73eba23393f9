% A limit of 500 moves. Black moves.

:- not legal(m).
checks :- in_check(after(m),white).

move_number("one-short",499; "reached",500; "put-off",500; "check-answered",501).

plays("end.move-limit","one-short",any,"Only 499 moves have been played.") :- not checks.
plays("end.move-limit","reached",any,"Move 500 gives no check, so the game is drawn.") :- not checks.
plays("end.move-limit","put-off",any,"Move 500 gives check, so play goes on.") :- checks.
plays("end.move-limit","check-answered",any,"Move 501 answers a check, and the checks may yet go on.") :-
    in_check(now,black), not checks.
