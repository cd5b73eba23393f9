% Drops, but for pawn-drop mate, which is in mate.lp. Black moves.

lands_on(Y)     :- to(m,(_,Y)).
onto(Side)      :- to(m,S), man(S,Side).
on_file(Side,F) :- to(m,(X,_)), at(now,(X,_),Side,F).
furthest(K,Y)   :- kind(K), Y = #min { Row : alive(black,K,(1,Row)) }.

judges("drop.from-hand","enemy-holds",any,"The piece is in the other side's hand.") :-
    only("drop.from-hand"), drops(m,K), holds(now,white,K).

judges("drop.empty-square","own",any,"A piece cannot be dropped on one of its own side.") :-
    only("drop.empty-square"), onto(black).
judges("drop.empty-square","enemy",any,"A drop cannot capture.") :-
    only("drop.empty-square"), onto(white).

judges("drop.dead-piece","dead",K,"The {0} could never move from there.") :-
    only("drop.dead-piece"), drops(m,K), furthest(K,Y), Y > 1, lands_on(Y-1).
judges("drop.dead-piece","furthest",K,"This is the furthest rank from which the {0} can move.") :-
    legal(m), drops(m,K), furthest(K,Y), lands_on(Y).

judges("drop.two-pawns","own",K,"The file already holds an unpromoted {0} of the mover's.") :-
    only("drop.two-pawns"), drops(m,K), one_per_file(K).
judges("drop.two-pawns","promoted",K,"The {0} on the file is promoted, and does not count.") :-
    legal(m), drops(m,K), one_per_file(K), on_file(black,promoted(K)).
judges("drop.two-pawns","enemy",K,"The {0} on the file is the enemy's, and does not count.") :-
    legal(m), drops(m,K), one_per_file(K), on_file(white,K).
judges("drop.two-pawns","next-file",K,"The other {0} is on the same rank and the next file.") :-
    legal(m), drops(m,K), one_per_file(K), to(m,(X,Y)), at(now,(X+1,Y),black,K).
judges("drop.two-pawns","other-kind",K,"A second {0} may be dropped on a file.") :-
    legal(m), drops(m,K), not one_per_file(K), on_file(black,K).

plays("drop.effect","in-zone",K,"One {0} of two leaves the hand, and is unpromoted even in the zone.") :-
    legal(m), drops(m,K), hand(now,black,K,2), lands_on(3).
