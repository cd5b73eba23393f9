% Movement and capture. These clauses hold in the shogi family.

%% shared: geometry
direction((X,Y)) :- X = -1..1, Y = -1..1, (X,Y) != (0,0).

% T lies N squares from S in direction D.
ray((X,Y),(DX,DY),N,T) :- square((X,Y)), direction((DX,DY)), N = 1..15, T = (X+N*DX, Y+N*DY), square(T).

% How far a move goes, and its direction and length if it keeps to a rank, file or diagonal.
columns(M,X'-X)      :- from(M,(X,_)), to(M,(X',_)).
rows(M,Y'-Y)         :- from(M,(_,Y)), to(M,(_,Y')).
heading(M,(DX,DY),N) :- direction((DX,DY)), N = 1..15, columns(M,N*DX), rows(M,N*DY).

%% shared: movements
% A side's movements, turned from its own view to the board's.
line(Side,F,( Right,-Forward),Range) :- line(F,(Right,Forward),Range), bottom(Side).
line(Side,F,(-Right, Forward),Range) :- line(F,(Right,Forward),Range), top(Side).
leap(Side,F,( Right,-Forward))       :- leap(F,(Right,Forward)), bottom(Side).
leap(Side,F,(-Right, Forward))       :- leap(F,(Right,Forward)), top(Side).

% A move of the mover's own piece that is one of its leaps, or that is not.
leaps(M)  :- moves(M,F), mover(M,Side), leap(Side,F,(DX,DY)), columns(M,DX), rows(M,DY).
slides(M) :- moves(M,_), not leaps(M), field("family","shogi").

% The moving piece has a line in the move's direction, with this range.
on_line(M,Range) :- moves(M,F), mover(M,Side), heading(M,D,_), line(Side,F,D,Range).

%% shared: reach
% Every square between S and T is empty.
clear(P,S,T) :- position(P), ray(S,_,1,T), field("family","shogi").
clear(P,S,T) :- clear(P,S,U), empty(P,U), ray(S,D,_,U), ray(U,D,1,T).

range(P,S,D,Range) :- at(P,S,Side,F), line(Side,F,D,Range).

reaches(P,S,T)     :- range(P,S,D,Range), ray(S,D,N,T), N <= Range, clear(P,S,T).
reaches(P,(X,Y),T) :- at(P,(X,Y),Side,F), leap(Side,F,(DX,DY)), T = (X+DX, Y+DY), square(T).

%% clause: move.direction
forbids("move.direction",M) :- slides(M), heading(M,_,_), not on_line(M,_).

%% clause: move.range
forbids("move.range",M) :- slides(M), on_line(M,Range), heading(M,_,N), N > Range.

%% clause: move.blocked
obstructed(M) :- move(M,P), from(M,S), to(M,T), ray(S,_,_,T), not clear(P,S,T), field("family","shogi").

forbids("move.blocked",M) :- slides(M), on_line(M,_), obstructed(M).

%% clause: move.leap
forbids("move.leap",M) :- slides(M), not heading(M,_,_).

%% clause: capture.to-hand
holdable(K) :- kind(K), not royal(K), field("play.hands",true).

hand_change(M,Side,K,1) :- captures(M,F), face(F,K), holdable(K), mover(M,Side).
