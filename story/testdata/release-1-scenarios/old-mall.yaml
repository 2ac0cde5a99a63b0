# B11. It is the first to play, so it teaches.
zombies: shambler
ammo: clips
turns: 18
teaches: true
decay: 1
map: |
  TT,,,,......,,,,,,
  ,,,,..........,,,.
  ,.oo......oo......
  ..................
  ######SSSS######SS
  #___#______#___#..
  #___+______+___#..
  #___#______#___#.o
  #####__--__#####.o
  #___=__~~__=___#..
  #___/__~~__/___#..
  #___=__--__=___#..
  #####______#####..
  #___#______#___#x.
  #___+______+___#..
  #___#______#___#..
  #####=/__/=#####..
  ..................
  -----..oo.------..
  .......oo.........
  ..oo..............
  ..........######..
  ..oo......=____#..
  ......o.o.+____#..
  ..........=____#..
  ...::oo...######..
  ...:..............
  #==+=#.....,,,,,,,
  #____#....,,T,,,T,
  ######....,,,,,,,,
signs: {mall: H13, gas: M24, booth: C29}
figures:
  - {id: driver, at: D29, quality: veteran, weapon: shotgun, rounds: 3}
  - {id: guard, at: C29, quality: average, weapon: pistol, rounds: 4}
  - {id: clerk, at: E29, quality: average, blade: true}
crowds:
  - {at: H7, count: 3}
  - {at: N11, count: 2}
loot:
  - {at: O23, weapon: rifle, rounds: 8}
  - {at: B14, rounds: 8}
vehicles:
  - {id: van, at: H28, seats: 4, starts: 4}
objectives:
  - {id: truck, at: H20, ap: 2}
  - {id: power, at: B6, ap: 2, roll: 3, opens: [G5, H5, I5, J5]}
  - {id: fuel, at: I24, ap: 2, roll: 3, carry: true, optional: true}
  - {id: motor, at: P6, ap: 2, needs: [fuel], opens: [Q5, R5], optional: true}
win: [truck, power|motor]
exit: [G1, H1, I1, J1, K1, L1]
least: 2
