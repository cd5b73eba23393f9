% The 27-point declaration.

black :- turn(now,black).
wins  :- claim(now,win).
short :- fails_only("declaration.points").

weighs("declaration.king","outside",any,"The king is one rank short of the zone.") :-
    black, fails_only("declaration.king"), worth(28), king(now,black,(_,4)).
weighs("declaration.no-check","checked",any,"The declarer is in check.") :-
    black, fails_only("declaration.no-check"), worth(28).
weighs("declaration.pieces","nine",any,"Only nine pieces besides the king are in the zone.") :-
    black, fails_only("declaration.pieces"), in_zone(9), worth(28).
weighs("declaration.pieces","ten",any,"Ten pieces besides the king are in the zone.") :-
    black, wins, in_zone(10), worth(28).

weighs("declaration.points","black-27",any,"Black has 27 points and needs 28.") :- black, short, worth(27).
weighs("declaration.points","white-27",any,"White has the 27 points that it needs.") :- not black, wins, worth(27).
weighs("declaration.points","white-26",any,"White has 26 points and needs 27.") :- not black, short, worth(26).
weighs("declaration.points","outside",any,"A piece outside the zone is worth nothing, which leaves 27 points.") :-
    black, short, worth(27), man(S,black), not zone(black,S).
weighs("declaration.points","in-zone",F,"With the {0} in the zone, Black has exactly 28 points.") :-
    black, wins, worth(28), man(F), at(now,S,black,F), zone(black,S).
weighs("declaration.points","in-hand",K,"With the {0} in hand, Black has exactly 28 points.") :-
    black, wins, worth(28), holds(now,black,K).
