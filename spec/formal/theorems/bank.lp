% No legal capture goes from water to land, or from land to water.

counterexample :- legal(m), from(m,S), to(m,T), occupied(now,T), water(S), not water(T).
counterexample :- legal(m), from(m,S), to(m,T), occupied(now,T), not water(S), water(T).
