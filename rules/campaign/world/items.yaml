# MH2, with M23's damage. docs/world.md lists the fields, and item.go says what each tag does.

# Blows that need no item of their own.
- {id: fists, damage: 1, range: hand, innate: true}
- {id: pistol-butt, damage: 1, range: hand, innate: true}
- {id: brick, damage: 2, range: hand, innate: true}
- {id: rifle-butt, damage: 2, range: close, innate: true}

- {id: stick, damage: 1, range: reach, tags: [light], found: [school]}
- {id: hammer, damage: 1, range: hand, tags: [small], special: repairs, found: [hardware]}
- {id: pocketknife, damage: 1 P, range: hand, tags: [small], found: [pockets]}
- {id: knife, damage: 2 P, range: hand, tags: [small], found: [apartments]}
- {id: cleaver, damage: 2 P, range: close, tags: [light], found: [house]}
- {id: tire-iron, damage: 2, range: close, tags: [light], found: [motel]}
- {id: crowbar, damage: 2, range: close, tags: [light], special: opens, found: [warehouse]}
- {id: bat, damage: 3, range: close, tags: [two-handed], found: [house]}
- {id: golf-club, damage: 3, range: close, tags: [light], found: [mall]}
- {id: shovel, damage: 3, range: reach, tags: [two-handed], found: [warehouse]}
- {id: machete, damage: 3 P, range: close, tags: [light], found: [general]}
- {id: sword, damage: 3 P, range: reach, tags: [two-handed], found: [mall]}
- {id: hatchet, damage: 3 P, range: hand, tags: [light], found: [hardware]}
- {id: pipe, damage: 3 P, range: close, tags: [light], found: [hardware]}
- {id: sledgehammer, damage: 3 P, range: reach, tags: [heavy], found: [hardware]}
- {id: pitchfork, damage: 3 AP, range: reach, tags: [two-handed], found: [farmhouse]}
- {id: ax, damage: 3 AP, range: close, tags: [two-handed], found: [hardware, firehouse]}

- {id: slingshot, damage: 1, range: near, tags: [small], found: [school, pockets]}
- {id: bow, damage: 2 P, range: near, tags: [two-handed], found: [mall]}
- {id: throwing-axes, damage: 3 P, range: near, tags: [light, thrown], uses: 3, found: [mall]}
- {id: pistol, damage: 2 P, range: near, tags: [small, firearm, loud], found: [apartments, pockets]}
- {id: revolver, damage: 2 AP, range: near, tags: [light, firearm, loud], found: [house]}
- {id: varmint-rifle, damage: 2 P, range: far, tags: [two-handed, firearm], found: [farmhouse]}
- {id: smg, damage: 2 P, range: near, tags: [light, firearm, loud, automatic, area], found: [base]}
- {id: shotgun, damage: 3 AP, range: near, tags: [two-handed, firearm, loud], found: [convenience, firehouse]}
- {id: hunting-rifle, damage: 3 AP, range: far, tags: [two-handed, firearm, loud], found: [general]}
- {id: assault-rifle, damage: 3 AP, range: far, tags: [two-handed, firearm, loud, automatic], found: [base]}
- {id: sniper-rifle, damage: 3 AP, range: distant, tags: [heavy, firearm, loud], found: [base]}
- {id: grenade, damage: 4 AP, range: near, tags: [small, area, dangerous, loud], uses: 1, found: [base]}
- {id: firebombs, damage: 3 I, range: near, tags: [light, area, dangerous], uses: 2, found: [motel]}

- {id: leathers, armor: protection, tags: [light, worn], found: [mall]}
- {id: pads, armor: protection, tags: [light, worn], found: [school]}
- {id: vest, armor: light, tags: [light, worn], found: [base, firehouse]}
- {id: riot-gear, armor: heavy, tags: [heavy, worn], found: [firehouse]}
- {id: shield, special: shields, tags: [light, carried], found: [school]}
- {id: suppressor, special: silences, tags: [small, accessory], found: [base]}
- {id: scope, special: magnifies, tags: [small, accessory], found: [general, mall]}

- {id: binoculars, special: spots, tags: [light], found: [apartments]}
- {id: headlamp, special: lights, tags: [small], found: [convenience, pockets]}
- {id: tool-roll, special: repairs, tags: [light], found: [hardware]}
- {id: medical-bag, special: heals, tags: [light], found: [hospital, doctor]}
- {id: backpack, special: hauls, tags: [light, worn], found: [mall, schoolhouse]}
- {id: bolt-cutters, special: opens, tags: [two-handed], found: [hardware]}
- {id: rope, special: belays, tags: [light], found: [hardware, schoolhouse]}
- {id: snares, special: snares, tags: [small], found: [farmhouse, hardware]}
- {id: egg-timers, special: distracts, tags: [small], uses: 3, found: [house, schoolhouse]}
- {id: street-map, special: guides, tags: [small], found: [motel, pockets]}
- {id: harmonica, special: entertains, tags: [small], found: [apartments, pockets]}
