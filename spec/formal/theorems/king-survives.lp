% Where there is check, no legal move in a valid position captures a king.

:- not legal(m).
:- not board_move(m).

counterexample :- captures(m,K), royal(K).

% The order of search, which changes no answer.
#heuristic to(m,S)   : square(S). [2,true]
#heuristic from(m,S) : square(S). [1,true]
