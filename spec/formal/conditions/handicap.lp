% Handicap credit, with the 27-point declaration and the impasse count.

ten_small(Side) :- turn(now,Side), in_zone(10), #sum { V,Place,I : tally(Side,Place,V,I) } < 24.

weighs("declaration.handicap","white",any,"The removed pieces make up White's points.") :-
    ten_small(white), claim(now,win).
weighs("declaration.handicap","black",any,"The removed pieces do not count for Black.") :-
    ten_small(black), fails_only("declaration.points").
weighs("declaration.handicap","not-pieces",any,"The removed pieces do not count toward the ten.") :-
    turn(now,white), fails_only("declaration.pieces"), in_zone(9).
weighs("declaration.handicap","impasse",any,"The removed pieces give White its 24 points.") :-
    impasse(now,white).
