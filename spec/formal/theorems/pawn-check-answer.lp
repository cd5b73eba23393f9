% In a valid position, no drop answers the check of a dropped pawn.

move(reply,after(m)). free(reply). written(reply).
{ has_move(after(reply)) }.

:- not drops(m,"P").
:- not legal(m).
:- enemy(m,Side), not in_check(after(m),Side).
:- not drops(reply,_).

counterexample :- legal(reply).
