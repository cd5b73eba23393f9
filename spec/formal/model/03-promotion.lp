% Promotion. These clauses hold in the shogi family.

%% shared: zone
zone(black,(X,Y)) :- square((X,Y)), field("play.promotion-zone",Depth), Y <= Depth.
zone(white,(X,Y)) :- square((X,Y)), field("play.promotion-zone",Depth), field("board.ranks",Ranks), Y > Ranks - Depth.

%% shared: dead
% A piece is dead on a square if none of its movements leads from there to the board.
alive(Side,F,(X,Y)) :- square((X,Y)), line(Side,F,(DX,DY),_), square((X+DX, Y+DY)).
alive(Side,F,(X,Y)) :- square((X,Y)), leap(Side,F,(DX,DY)),   square((X+DX, Y+DY)).
dead(Side,F,S)      :- side(Side), face(F,_), square(S), not alive(Side,F,S), field("family","shogi").

%% clause: promotion.able
forbids("promotion.able",M) :- promotes(M), moves(M,F), not promotable(F).

%% clause: promotion.zone
starts_in_zone(M) :- from(M,S), mover(M,Side), zone(Side,S).
ends_in_zone(M)   :- to(M,S),   mover(M,Side), zone(Side,S).

forbids("promotion.zone",M) :- promotes(M), moves(M,_), not starts_in_zone(M), not ends_in_zone(M).

%% clause: promotion.forced
forbids("promotion.forced",M) :- moves(M,F), not promotes(M), mover(M,Side), to(M,S), dead(Side,F,S).

%% clause: promotion.effect
turns_over(M) :- promotes(M), moves(M,K), promotable(K).

places(M,promoted(K)) :- moves(M,K), promotable(K), turns_over(M).
places(M,F)           :- moves(M,F), not turns_over(M).
