% On every board, the corrected words give exactly shogi's piece moves.

word(promoted("N"),0x1111,0x0101).
word(F,High,Low) :- published(F,High,Low), F != promoted("N").

counterexample :- disagree.
