% In Jungle only rats are ever in the water. By induction: it is so at the start, and a legal move keeps it so.

opening(start).
wet(P) :- at(P,S,_,K), water(S), K != "R".

counterexample :- wet(start).
counterexample :- not wet(now), legal(m), wet(after(m)).
