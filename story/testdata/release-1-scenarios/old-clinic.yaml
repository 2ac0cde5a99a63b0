# B13.
zombies: shambler
ammo: clips
turns: 26
map: |
  ,,T,,,......,,,,T,,,
  ,,,,,,......,,,,,,,,
  ,,#######^^#######,,
  ,,#___#__++__#___#,,
  ,,#___+______+___#,,
  ,,#___#______#___#,,
  ,,#####______#####,,
  ,,#___#______#___#,,
  ,,=___+__--__+___=,,
  ,,#___#______#___#,,
  ,,#####______#####,,
  ,,,,,,#==++==#,,,,,,
  ,T,,,,........,,,,T,
  ,,,,,..........,,,,,
  ,,---....,,....---,,
  ,,,,,...,TT,...,,,,,
  ,,,,,...,,,,...,,T,,
  ,T,,,..........,,,,,
  ,,,,,,..o.....,,,,,,
  ,,,::,..o.....,::,,,
  ,,,,,,,......,,,,,,,
  ,,T,,,,......,,,,T,,
  ,,,,,,,......,,,,,,,
  xx------....------xx
  ....................
  ....................
  ....................
signs: {clinic: J7, ramp: J2}
figures:
  - {id: sergeant, at: H25, quality: veteran, weapon: smg, rounds: 6, armor: 1}
  - {id: red-2, at: G25, quality: average, weapon: smg, rounds: 6, armor: 1}
  - {id: red-3, at: F25, quality: average, weapon: shotgun, rounds: 2, armor: 1}
  - {id: red-4, at: F26, quality: average, weapon: shotgun, rounds: 2, armor: 1}
  - {id: red-5, at: G26, quality: average, weapon: pistol, rounds: 3, armor: 1}
  - {id: red-6, at: H26, quality: average, weapon: pistol, rounds: 3, armor: 1, smoke: 3}
  - {id: corporal, at: M25, quality: veteran, weapon: smg, rounds: 6, armor: 1}
  - {id: blue-2, at: N25, quality: average, weapon: smg, rounds: 6, armor: 1}
  - {id: blue-3, at: O25, quality: average, weapon: shotgun, rounds: 2, armor: 1}
  - {id: blue-4, at: O26, quality: average, weapon: shotgun, rounds: 2, armor: 1}
  - {id: blue-5, at: N26, quality: average, weapon: pistol, rounds: 3, armor: 1}
  - {id: blue-6, at: M26, quality: average, weapon: pistol, rounds: 3, armor: 1, smoke: 3}
  - {id: receptionist, at: P8, quality: average, waiting: true, wanted: true}
  - {id: nurse, at: Q8, quality: average, waiting: true, wanted: true}
  - {id: doctor, at: D4, quality: average, waiting: true, wanted: true}
  - {id: assistant, at: D5, quality: average, waiting: true, wanted: true}
  - {id: student, at: E4, quality: average, waiting: true, wanted: true}
crowds:
  - {at: J14, count: 8}
  - {at: J6, count: 3}
vehicles:
  - {id: humvee, at: I26, seats: 5, running: true}
  - {id: second-humvee, at: L26, seats: 5, running: true}
  - {id: van, at: C26, seats: 8, running: true}
  - {id: people-carrier, at: M13, seats: 7, starts: 3}
  - {id: truck, at: K1, seats: 10, starts: 4}
fires:
  - {at: E9, turn: 3}
objectives:
  - {id: office, at: P9, ap: 1, joins: [receptionist, nurse]}
  - {id: lab, at: E5, ap: 1, joins: [doctor, assistant, student]}
win: [office, lab]
exit: [I27, J27, K27, L27]
least: 5
