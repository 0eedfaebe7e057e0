# Overwriting a key after a colliding one was deleted. Prints how often 0 is a key: 1 is right.
h = {}
[384, *1..7, 0, *8..15].each { |key| h[key] = :old }
h.delete(384)
h[0] = :new
p h.keys.count(0)
