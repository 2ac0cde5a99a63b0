# B14.
zombies: shambler
ammo: scarce
turns: 22
decay: 1
map: |
  ~~~~~~~~~ppp~~~~~~~~~~
  ~~~~~~~~~ppp~~~~~~~~~~
  ~~~~~~~~~~pp~~~~~~~~~~
  ~~~~~~pppppppppp~~~~~~
  ~~~~~~~~~~pp~~~~~~~~~~
  ~~~~~~~~~~pp~~~~~~~~~~
  ----------gg----------
  .....##.....-,,,,,,,,,
  .....##.....-,,###+###
  .oo..##..oo.-,,#_____#
  .....##.....-,,=_____#
  .....##.....-,,#_____#
  ............-,,##+####
  .oo..##.....-,,,,,,,,,
  .....##.....----,,T,,,
  .....##........-,,,,,,
  .........oo....-------
  .T.................oo.
  ,,,---......,,T,......
  ,,,,,,......,,,,......
  ##==+==###..####..####
  #________#..#__#......
  #_-__-___#..#__#..oo..
  #________#..####......
  ####+#####............
  #________+.....oo.....
  #__--____#............
  ##########..,,T,,,,T,,
  ......................
signs: {yacht: K1, chandlery: S9, restaurant: E25, cruiser: Q27}
figures:
  - {id: officer, at: H26, quality: veteran, weapon: revolver, rounds: 3}
  - {id: cook, at: G26, quality: average, blade: true}
  - {id: bar-hand, at: G27, quality: average, blade: true}
  - {id: waitress, is: woman, at: H27, quality: average}
  - {id: new-waitress, is: woman, at: F27, quality: green}
  - {id: owner, is: man, at: F26, quality: green, cut: true}
  - {id: partner, at: R11, quality: veteran, weapon: pistol, rounds: 20, waiting: true}
  - {id: skipper, at: S10, quality: average, waiting: true}
  - {id: angler, at: T11, quality: average, blade: true, waiting: true}
  - {id: tourist, at: U10, quality: green, waiting: true}
crowds:
  - {at: G23, count: 3}
  - {at: Q25, count: 5}
  - {at: B12, count: 18}
loot:
  - {at: U12, rounds: 4}
objectives:
  - {id: cruiser, at: P26, ap: 2, gives: {weapon: shotgun, rounds: 24}}
  - {id: chandlery, at: R12, ap: 1, joins: [partner, skipper, angler, tourist]}
win: [cruiser, chandlery]
exit: [J1, K1, L1, J2, K2, L2]
least: 6
