% Any move `m` in `now`. Whether after(m) has a move is left open, so that a proof covers both cases.

move(m,now). free(m). written(m).
{ has_move(after(m)) }.

#show at/4. #show hand/4. #show turn/2. #show text/3.
