% Two checks at once, which some last move must explain. Black moves.

:- not explained(now).
:- not double_check(now).

judges("check.evasion","one-of-two",any,"The move captures one checking piece, and the other still gives check.") :-
    only("check.evasion"), board_move(m), to(m,S), checker(now,black,S).
judges("check.king-move","from-double",any,"The king steps out of both checks.") :-
    legal(m).
