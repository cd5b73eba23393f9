% Every position of the variant's board, called `now`: anything on any square, and either side to move.
% Nothing here makes it sound. A hand holds up to the whole set of each kind.

{ at(now,S,Side,F) : side(Side), face(F,_) } 1 :- square(S).
{ hand(now,Side,K,0..N) } = 1 :- side(Side), holdable(K), set(K,N).
{ turn(now,Side) : side(Side) } = 1.
