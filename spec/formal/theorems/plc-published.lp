% On every board, the published words miss one sideways step of the promoted knight, and differ in nothing else.
% In the model's layout it is the step left.

word(F,High,Low) :- published(F,High,Low).

left(black,-1; white,1).
erratum :- moves(m,promoted("N")), turn(now,Side), left(Side,DX), from(m,(X,Y)), to(m,(X+DX,Y)), by_clauses.

counterexample :- disagree, not erratum.
counterexample :- erratum, not disagree.
