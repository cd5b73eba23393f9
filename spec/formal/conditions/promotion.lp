% Promotion. Black moves, so the zone is rows 1 to 3.

lands_on(Y)  :- to(m,(_,Y)).
starts_on(Y) :- from(m,(_,Y)).
furthest(F,Y) :- face(F,_), Y = #min { Row : alive(black,F,(1,Row)) }.
can_retreat(F) :- line(F,(_,-1),_).

judges("promotion.able","unable",F,"The {0} has no face to turn to.") :-
    only("promotion.able"), moves(m,F), not promotable(F).

judges("promotion.zone","into",K,"The {0} may promote as it enters the zone.") :-
    legal(m), moves(m,K), promotable(K), promotes(m), not starts_in_zone(m), lands_on(3).
judges("promotion.zone","within",K,"The {0} may promote on a move within the zone.") :-
    legal(m), moves(m,K), promotable(K), promotes(m), starts_in_zone(m), ends_in_zone(m).
judges("promotion.zone","out-of",K,"The {0} may promote as it leaves the zone.") :-
    legal(m), moves(m,K), promotable(K), can_retreat(K), promotes(m), starts_on(3), not ends_in_zone(m).
judges("promotion.zone","outside",K,"The {0} stops one rank short of the zone.") :-
    only("promotion.zone"), moves(m,K), promotable(K), lands_on(4).

judges("promotion.forced","dead",K,"Unpromoted, the {0} could never move again.") :-
    only("promotion.forced"), moves(m,K), furthest(K,Y), Y > 1, lands_on(Y-1).
judges("promotion.forced","declined",K,"The {0} can still move from there, so it may stay unpromoted.") :-
    legal(m), moves(m,K), promotable(K), not promotes(m), furthest(K,Y), lands_on(Y).

plays("promotion.effect","promotes",K,"The {0} shows its promoted face at once, and gives check by a new movement.") :-
    legal(m), moves(m,K), promotable(K), promotes(m), to(m,S), checker(after(m),white,S),
    king(now,white,T), ray(S,D,N,T), N <= 2, Range < N : line(black,K,D,Range).
plays("promotion.effect","declines",any,"The piece enters the zone and keeps its face.") :-
    legal(m), moves(m,K), promotable(K), not promotes(m), not starts_in_zone(m), ends_in_zone(m).
