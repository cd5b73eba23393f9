% Two Jungle variants have the same rules if they say the same of every position and move. See jungle-copy.lp.
% The question names them with one/1 and other/1.

common_at(S,Side,F) :- at(now,S,Side,F).
common_turn(Side)   :- turn(now,Side).
common_from(S)      :- from(m,S).
common_to(S)        :- to(m,S).
{ common_has_move }.

one_says(X)   :- one(V),   common_says(V,X).
other_says(X) :- other(V), common_says(V,X).

differ(X) :- one_says(X), not other_says(X).
differ(X) :- other_says(X), not one_says(X).

counterexample :- differ(_).

% A witness is a move that only one of them allows, in a sound position of one piece a side that has not ended.
lone(Side) :- side(Side), #count { S : owner(now,S,Side) } = 1.
witness    :- differ(legal), lone(black), lone(white), not one_says((unsound,_)), not other_says((unsound,_)),
    not invaded(now,_).

#show one_says(legal) : one_says(legal).

% Steps on the way, each of which helps the next.
step(1,moves; 2,captures; 3,places; 4,forbids).
lemma_fails((N,X)) :- step(N,What), differ((What,X)).
lemma_fails((5,board)) :- differ((leaves,_,_,_)).

% The order of search, which changes no answer.
#heuristic differ((leaves,S,Side,F)) : lemma_fails((5,board)). [1,true]
