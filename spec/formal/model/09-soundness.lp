% Sound positions, and the same position. A position is sound if it has no defect.

%% clause: position.material
% A kind that can change sides is counted for both together, and any other for each side.
defect("position.material",P) :- audited(P), holdable(K), set(K,Most),
    #sum { 1,S : at(P,S,_,F), face(F,K); N,Side : hand(P,Side,K,N) } > Most.
defect("position.material",P) :- audited(P), not holdable(K), set(Side,K,Most),
    #count { S : at(P,S,Side,F), face(F,K) } > Most.

defect("position.material",P) :- audited(P), holds(P,_,K), not holdable(K).
defect("position.material",P) :- audited(P), at(P,_,_,F), not face(F,_).

%% clause: position.placement
changes_file(K) :- line(K,(Right,_),_), Right != 0.
changes_file(K) :- leap(K,(Right,_)),   Right != 0.

defect("position.placement",P) :- audited(P), at(P,S,Side,F), dead(Side,F,S).
defect("position.placement",P) :- audited(P), one_per_file(K), not changes_file(K),
    at(P,(X,Y),Side,K), at(P,(X,Y'),Side,K), Y < Y'.

defect("position.placement",P) :- audited(P), at(P,S,_,K), water(S), not swims(K).
defect("position.placement",P) :- audited(P), owner(P,S,Side), den(Side,S).

%% clause: position.check
defect("position.check",P) :- audited(P), turn(P,Side), opponent(Side,Other), in_check(P,Other).
defect("position.check",P) :- double_check(P), not explained(P).

double_check(P) :- audited(P), turn(P,Side), #count { S : checker(P,Side,S) } >= 2.

% The question searches for an earlier position Q and a move M in it, and offers them with last_move(P,M).
explained(P) :-
    last_move(P,M), move(M,Q), board_move(M), well_formed(M), not unruly(M), not other_board(P,M),
    turn(P,Side), enemy(M,Side), not in_check(Q,Side).

unruly(M) :- last_move(_,M), forbids(Clause,M), Clause != "check.king-move", Clause != "check.evasion", Clause != "check.pin".

other_board(P,M) :- last_move(P,M), at(P,S,Side,F), not at(after(M),S,Side,F).
other_board(P,M) :- last_move(P,M), at(after(M),S,Side,F), not at(P,S,Side,F).

%% clause: position.identity
differs(P,Q) :- compared(P,Q), at(P,S,Side,F),   not at(Q,S,Side,F).
differs(P,Q) :- compared(P,Q), at(Q,S,Side,F),   not at(P,S,Side,F).
differs(P,Q) :- compared(P,Q), hand(P,Side,K,N), not hand(Q,Side,K,N).
differs(P,Q) :- compared(P,Q), turn(P,Side),     not turn(Q,Side).

same(P,Q) :- compared(P,Q), not differs(P,Q).
