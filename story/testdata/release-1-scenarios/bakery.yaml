# Fetch the keys from the bakery's office, and get both of you to the road.
zombies: shambler
ammo: plenty
turns: 20
map: |
  ,,,,......,,,,
  ,T,,......,,T,
  ..............
  ..######..oo..
  ..#____=......
  ..#____+......
  ..###+##..--..
  ..#____#......
  ..+____#..::..
  ..######......
  ..............
  ......###+##..
  ,,,,..#____#..
  ,,,,..######..
signs: {bakery: D5}
figures:
  - {id: baker, at: J13, quality: veteran, weapon: shotgun, rounds: 4}
  - {id: apprentice, at: I13, quality: average, weapon: pistol, rounds: 4}
objectives:
  - {id: keys, at: D9, ap: 2, roll: 3}
win: [keys]
exit: [E1, F1, G1, H1]
least: 2
