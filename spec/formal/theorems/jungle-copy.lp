% What one Jungle variant says of a position and a move. Each variant has its own copy of this file and of the model,
% with the predicates renamed. The copies share only those whose names begin with `common`.

at(now,S,Side,F) :- common_at(S,Side,F).
turn(now,Side)   :- common_turn(Side).
from(m,S)        :- common_from(S).
to(m,S)          :- common_to(S).
has_move(now)    :- common_has_move.

move(m,now). judged(now). audited(now).

common_says(V,(moves,K))            :- id(V), moves(m,K).
common_says(V,(captures,K))         :- id(V), captures(m,K).
common_says(V,(places,K))           :- id(V), places(m,K).
common_says(V,(forbids,Clause))     :- id(V), forbids(Clause,m).
common_says(V,legal)                :- id(V), legal(m).
common_says(V,(leaves,S,Side,F))    :- id(V), at(after(m),S,Side,F).
common_says(V,(ends,Reason,Result)) :- id(V), outcome(now,Reason,Result).
common_says(V,(unsound,Clause))     :- id(V), defect(Clause,now).
common_says(V,(starts,S,Side,F))    :- id(V), start_at(S,Side,F).

% position.material is left out: it depends on nothing but the starting pieces, which are compared.
% A repetition needs a game, not one position, so its fields are compared instead.
common_says(V,(Name,Value)) :- id(V), field(Name,Value), Name = ("endings.repetition"; "endings.occurrences").
