% The PLC's move words, read without any of the model's rules of movement. The table is that of
% 「PLC(シーケンサ)によるシーケンス制御を用いた将棋ゲーム制作」, with each word as its high and low register.

published("K",0x1111,0x1111).
published("G",0x1111,0x0101).
published("S",0x1110,0x1010).  published(promoted("S"),0x1111,0x0101).
published("N",0x2020,0x0000).  published(promoted("N"),0x1111,0x0100).
published("L",0x0F00,0x0000).  published(promoted("L"),0x1111,0x0101).
published("R",0x0F0F,0x0F0F).  published(promoted("R"),0x1F1F,0x1F1F).
published("B",0xF0F0,0xF0F0).  published(promoted("B"),0xF1F1,0xF1F1).
published("P",0x0100,0x0000).  published(promoted("P"),0x1111,0x0101).

% From the high nibble down: FL F FR R BR B BL L, as Black's step in columns and rows.
way(0,(-1,-1); 1,(0,-1); 2,(1,-1); 3,(1,0); 4,(1,1); 5,(0,1); 6,(-1,1); 7,(-1,0)).

nibble(F,I,  (High / 16**(3-I)) \ 16) :- word(F,High,_), I = 0..3.
nibble(F,I+4,(Low  / 16**(3-I)) \ 16) :- word(F,_,Low),  I = 0..3.

% The selected piece's nibbles. White uses the word turned half round.
selected(( DX, DY),Code) :- moves(m,F), turn(now,black), nibble(F,I,Code), way(I,(DX,DY)).
selected((-DX,-DY),Code) :- moves(m,F), turn(now,white), nibble(F,I,Code), way(I,(DX,DY)).

% 1 is a step, 2 the knight's jump, and F a slide.
walk((X+DX,Y+DY),(DX,DY)) :- from(m,(X,Y)), selected((DX,DY),0xF), square((X+DX,Y+DY)).
walk((X+DX,Y+DY),(DX,DY)) :- walk((X,Y),(DX,DY)), not occupied(now,(X,Y)), square((X+DX,Y+DY)).

lit((X+DX,Y+DY))   :- from(m,(X,Y)), selected((DX,DY),1).
lit((X+DX,Y+2*DY)) :- from(m,(X,Y)), selected((DX,DY),2).
lit(S)             :- walk(S,_).

by_words :- to(m,S), lit(S), turn(now,Side), not owner(now,S,Side).

% Shogi's piece moves: those that no clause on movement forbids.
movement("move.own-piece"; "capture.own-piece"; "move.direction"; "move.range"; "move.blocked"; "move.leap").
by_clauses :- board_move(m), not forbids(Clause,m) : movement(Clause).

disagree :- by_words, not by_clauses.
disagree :- by_clauses, not by_words.

% The order of search, which changes no answer.
#heuristic from(m,S) : square(S). [2,true]
#heuristic to(m,S)   : square(S). [1,true]
