% A legal move in a valid position leaves no two pawns on a file, no dead piece, and no piece in its own den.

audited(after(m)).

counterexample :- legal(m), defect("position.placement",after(m)).
