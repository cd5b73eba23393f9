% Playing a game, movement and capture, in the shogi family. Black moves.

% The origin is two squares or more from every edge, and no piece is next to it.
roomy :- from(m,(X,Y)), X = 3..7, Y = 3..7, not occupied(now,T) : ray((X,Y),_,1,T).
distance(N) :- heading(m,_,N).
first_in_way(Side) :- from(m,S), heading(m,D,2), ray(S,D,1,U), owner(now,U,Side).

judges("move.own-piece","enemy",any,"The piece could make this move, but it is the enemy's.") :-
    only("move.own-piece"), from(m,S), at(now,S,white,F), heading(m,D,1), line(white,F,D,_), not promotes(m).
judges("move.own-piece","empty",any,"The origin is empty.") :-
    only("move.own-piece"), from(m,S), empty(now,S), distance(1), not promotes(m).

judges("capture.own-piece","own",F,"The {0} reaches the square, but one of its own side stands there.") :-
    only("capture.own-piece"), moves(m,F), to(m,S), man(S,black).

plays("move.effect","quiet",any,"The piece leaves its origin for its destination, and the turn passes.") :-
    legal(m), board_move(m), quiet, not promotes(m).

judges("move.direction","no-line",F,"The {0} has no line in this direction.") :-
    only("move.direction"), moves(m,F), distance(1), roomy, not promotes(m).

judges("move.range","beyond",F,"The {0} has this line, but the square is one beyond its range.") :-
    only("move.range"), moves(m,F), on_line(m,Range), distance(Range+1), roomy, not promotes(m).
judges("move.range","at-limit",F,"The {0} slides to the end of its range.") :-
    legal(m), moves(m,F), short_slider(F), on_line(m,Range), Range > 1, distance(Range).
judges("move.range","whole-board",F,"The {0} slides from edge to edge.") :-
    legal(m), moves(m,F), line(F,_,16), distance(8).

judges("move.blocked","by-own",F,"The {0} cannot pass a piece of its own side.") :-
    only("move.blocked"), moves(m,F), slider(F), first_in_way(black).
judges("move.blocked","by-enemy",F,"The {0} cannot pass an enemy piece.") :-
    only("move.blocked"), moves(m,F), slider(F), first_in_way(white).
judges("move.blocked","takes-first",F,"The {0} captures the first piece in its way.") :-
    legal(m), moves(m,F), slider(F), distance(2), not quiet.

judges("move.leap","no-leap",F,"The {0} does not have the knight's leap.") :-
    only("move.leap"), moves(m,F), not leap(F,_), columns(m,1), rows(m,-2), roomy, not promotes(m).
judges("move.leap","backward",F,"The {0} leaps forward only.") :-
    only("move.leap"), moves(m,F), leap(F,_), columns(m,1), rows(m,2), not promotes(m).
judges("move.leap","over-pieces",F,"Nothing in between blocks the leap of the {0}.") :-
    legal(m), moves(m,F), leap(F,_), from(m,(X,Y)), columns(m,1), occupied(now,(X,Y-1)), occupied(now,(X+1,Y-1)).

plays("capture.to-hand","taken",F,"The captured {0} goes to the captor's hand, unpromoted.") :-
    legal(m), captures(m,F), man(F).
