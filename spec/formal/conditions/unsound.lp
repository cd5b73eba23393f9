% Positions with one defect. The move `m` plays no part.

:- #count { Clause : flaw(Clause) } != 1.

% Nor is position.placement broken in two ways.
misplaced(S) :- at(now,S,_,K), water(S), not swims(K).
misplaced(S) :- owner(now,S,Side), den(Side,S).
:- #count { S : misplaced(S) } > 1.

% Two leapers cannot both begin to check by one move. The model is asked to confirm it.
two_leapers            :- #count { S : checker(now,black,S), at(now,S,white,F), leap(F,_) } = 2.
flaw("position.check") :- two_leapers.
:- double_check(now), not two_leapers.

weighs("position.material","one-too-many",K,"There is one {0} more than the set has.") :-
    flaw("position.material"), holdable(K), set(K,N), hand(now,black,K,N), at(now,_,white,K).
weighs("position.material","one-too-many",K,"There is one {0} more than the set has.") :-
    flaw("position.material"), field("family","jungle"), kind(K), #count { S : at(now,S,white,K) } = 2.

weighs("position.placement","dead",K,"The {0} could never move.") :- at(now,S,black,K), dead(black,K,S).
weighs("position.placement","two-on-a-file",K,"A side has a second unpromoted {0} on a file.") :-
    one_per_file(K), at(now,(X,Y),black,K), at(now,(X,Y+1),black,K), Y > 1.
weighs("position.placement","in-water",K,"The {0} does not swim.") :- at(now,S,white,K), water(S), not swims(K).
weighs("position.placement","own-den",any,"A piece is in its own den.") :- owner(now,S,white), den(white,S).

weighs("position.check","left-in-check",any,"The side that has just moved is in check.") :- in_check(now,white).
weighs("position.check","two-leapers",any,"No one move could have given both checks.") :-
    two_leapers, not in_check(now,white).
