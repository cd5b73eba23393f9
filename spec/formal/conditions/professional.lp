% The professional declaration and the impasse count.

:- fails(Clause,now), Clause != "declaration.points", declares.
{ declares }.

weighs("declaration.points","professional-31",any,"31 points win.") :- declares, worth(31).
weighs("declaration.points","professional-30",any,"30 points draw.") :- declares, worth(30).
weighs("declaration.points","professional-24",any,"24 points draw.") :- declares, worth(24).
weighs("declaration.points","professional-23",any,"23 points lose.") :- declares, worth(23).

weighs("end.impasse","24-points",any,"Black has 24 points, and White has fewer.") :- may_count(now), total(24).
weighs("end.impasse","23-points",any,"Black has 23 points, so neither side has 24.") :-
    may_count(now), total(23), short(now,white).
weighs("end.impasse","one-king-out",any,"White's king is one rank short of its zone, but Black's has entered.") :-
    entered(now,black), king(now,white,(_,6)).
weighs("end.impasse","both-kings-out",any,"Each king is one rank short of its zone, so there is no count.") :-
    king(now,black,(_,4)), king(now,white,(_,6)).
