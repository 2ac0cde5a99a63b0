# B12. The last turn is sunset.
zombies: shambler
ammo: scarce
turns: 26
decay: 1
map: |
  ,T,#####.....#####
  ,,,#___#.....#___#
  ,,,#___+..o..+___#
  ,,,#####..o..#####
  ..................
  .oooo.............
  .oooo.........oo..
  ..................
  ............--...-
  ######..::..###+##
  #____#.:~:..#____#
  #____=.:::..=____#
  #____+......+____#
  ###+##......###+##
  ,,,,,-..o...-,,,,,
  ,T,,,-..o...-,,,T,
  ,,,,,-......-,xxx,
  ,,,,,-......-,x^x,
  ####+#......rrrrrr
  #____=......rrrrrr
  #_--_=...o..rrrrrr
  #____+...o..rrrrrr
  ##+###......rrrrrr
  #____#......rrrrrr
  ######......,,,,,,
  ..................
signs: {deli: C22, guns: O23, bus: C7, ambulance: O6}
figures:
  - {id: regular, at: E22, quality: veteran, weapon: pistol, rounds: 15}
  - {id: grocer, at: E21, quality: veteran, blade: true}
  - {id: suit, is: man, at: D22, quality: green, complains: true}
  - {id: mother, is: woman, at: B24, quality: green, waiting: true, wanted: true}
  - {id: gunsmith, is: man, at: P21, quality: veteran, weapon: rifle, rounds: 20, waiting: true}
crowds:
  - {at: B5, count: 22}
  - {at: H9, count: 9}
loot:
  - {at: O11, rounds: 6}
objectives:
  - {id: food, at: C21, ap: 1, carry: true}
  - {id: trade, at: P18, ap: 2, needs: [food], gives: {weapon: shotgun, rounds: 24, armor: 1}}
  - {id: coax, at: P21, ap: 2, roll: 3, joins: [gunsmith], optional: true}
  - {id: rescue, at: D22, ap: 1, needs: [coax], by: gunsmith, optional: true}
  - {id: kit, at: P7, ap: 2, carry: true}
  - {id: birth, at: B24, ap: 2, needs: [kit]}
win: [birth, trade|rescue]
least: 1
