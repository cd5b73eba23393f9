% What the conditions on declaration and impasse share. The move `m` plays no part.

counted(now).

fails_only(Clause) :- fails(Clause,now), #count { Other : fails(Other,now) } = 1.

% A side has N or more pieces worth V in a place. The solver can bound a size by these tallies, but not square by square.
place(Side,S,zone)    :- zone(Side,S).
place(Side,S,outside) :- side(Side), square(S), not zone(Side,S).
supply(V,N)           :- points(_,V), V > 0, N = #sum { Most,K : set(K,Most), points(K,V) }.

tally(Side,Place,V,N) :- place(Side,_,Place), supply(V,Most), N = 1..Most,
    #count { S : on_board(now,Side,S,V), place(Side,S,Place) } >= N.
tally(Side,hand,V,N)  :- side(Side), supply(V,Most), N = 1..Most, #count { K,I : held(Side,K,I), points(K,V) } >= N.

% These follow from the definitions, and only spare the solver from finding them.
:- tally(Side,Place,V,N), N > 1, not tally(Side,Place,V,N-1).
:- supply(V,Most), #count { Side,Place,N : tally(Side,Place,V,N) } > Most.
:- declarer(now,Side), not fails("declaration.pieces",now), #count { V,N : tally(Side,zone,V,N) } < 10.
larger(N) :- field("case.largest",Most), N = 1..Most, #count { Side,Place,V,I : tally(Side,Place,V,I) } > N - 2.

% The mover's points in the zone and in hand, its points anywhere, and its pieces in the zone.
worth(N)   :- N = (23; 24; 26; 27; 28; 30; 31), turn(now,Side),
    #sum { V,Place,I : tally(Side,Place,V,I), Place != outside } = N.
total(N)   :- N = (23; 24), turn(now,Side), #sum { V,Place,I : tally(Side,Place,V,I) } = N.
in_zone(N) :- N = (9; 10), turn(now,Side), #count { V,I : tally(Side,zone,V,I) } = N.
