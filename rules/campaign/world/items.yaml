# MH2, with M23's damage. docs/world.md lists the fields, and item.go says what each tag does.

# Blows that need no item of their own.
- {id: fists, damage: 1, range: hand, innate: true}
- {id: pistol-butt, damage: 1, range: hand, innate: true}
- {id: brick, damage: 2, range: hand, innate: true}
- {id: rifle-butt, damage: 2, range: close, innate: true}

- {id: stick, damage: 1, range: reach, tags: [light], found: [school, house, motel, schoolhouse, gas, apartments, hospital, warehouse]}
- {id: hammer, damage: 1, range: hand, tags: [small], special: repairs, found: [hardware, house, warehouse, pumps, apartments, gas, school]}
- {id: pocketknife, damage: 1 P, range: hand, tags: [small], found: [pockets, gas, hardware, house]}
- {id: knife, damage: 2 P, range: hand, tags: [small], found: [apartments, house, motel, convenience]}
- {id: cleaver, damage: 2 P, range: close, tags: [light], found: [house, school, apartments, farmhouse, convenience, motel]}
- {id: tire-iron, damage: 2, range: close, tags: [light], found: [motel, gas, pumps]}
- {id: crowbar, damage: 2, range: close, tags: [light], special: opens, found: [warehouse, hardware, pumps]}
- {id: bat, damage: 3, range: close, tags: [two-handed], found: [house, school, convenience]}
- {id: golf-club, damage: 3, range: close, tags: [light], found: [mall, motel, doctor, house, apartments]}
- {id: shovel, damage: 3, range: reach, tags: [two-handed], found: [warehouse, hardware, farmhouse]}
- {id: machete, damage: 3 P, range: close, tags: [light], found: [general, hardware, motel]}
- {id: sword, damage: 3 P, range: reach, tags: [two-handed], found: [mall, apartments]}
- {id: hatchet, damage: 3 P, range: hand, tags: [light], found: [hardware, gas, general, house, warehouse, motel]}
- {id: pipe, damage: 3 P, range: close, tags: [light], found: [hardware, warehouse, apartments]}
- {id: sledgehammer, damage: 3 P, range: reach, tags: [heavy], found: [hardware, warehouse]}
- {id: pitchfork, damage: 3 AP, range: reach, tags: [two-handed], found: [farmhouse, hardware, house, warehouse, school, gas]}
- {id: ax, damage: 3 AP, range: close, tags: [two-handed], found: [hardware, firehouse, hospital, motel]}

- {id: slingshot, damage: 1, range: near, tags: [small], found: [school, convenience, pockets, house, hardware]}
- {id: bow, damage: 2 P, range: near, tags: [two-handed], found: [mall, school, house]}
- {id: throwing-axes, damage: 3 P, range: near, tags: [light, thrown], uses: 3, found: [mall, hardware, general]}
- {id: pistol, damage: 2 P, range: near, tags: [small, firearm, loud], found: [apartments, motel, pockets]}
- {id: revolver, damage: 2 AP, range: near, tags: [light, firearm, loud], found: [house, convenience, gas, motel, warehouse]}
- {id: varmint-rifle, damage: 2 P, range: far, tags: [two-handed, firearm], found: [farmhouse, hardware, gas, house, motel, convenience]}
- {id: smg, damage: 2 P, range: near, tags: [light, firearm, loud, automatic, area], found: [base, motel, warehouse, convenience, hospital]}
- {id: shotgun, damage: 3 AP, range: near, tags: [two-handed, firearm, loud], found: [convenience, firehouse, farmhouse]}
- {id: hunting-rifle, damage: 3 AP, range: far, tags: [two-handed, firearm, loud], found: [general, house, gas]}
- {id: assault-rifle, damage: 3 AP, range: far, tags: [two-handed, firearm, loud, automatic], found: [base, hospital, school, warehouse, gas, apartments]}
- {id: sniper-rifle, damage: 3 AP, range: distant, tags: [heavy, firearm, loud], found: [base, apartments, warehouse, motel, hardware, house, general]}
- {id: grenade, damage: 4 AP, range: near, tags: [small, area, dangerous, loud], uses: 1, found: [base, motel, hospital]}
- {id: firebombs, damage: 3 I, range: near, tags: [light, area, dangerous], uses: 2, found: [motel, gas, convenience]}

- {id: leathers, armor: protection, tags: [light, worn], found: [mall, motel, gas]}
- {id: pads, armor: protection, tags: [light, worn], found: [school, apartments]}
- {id: vest, armor: light, tags: [light, worn], found: [base, firehouse, convenience, hospital]}
- {id: riot-gear, armor: heavy, tags: [heavy, worn], found: [firehouse, base, hospital, warehouse]}
- {id: shield, special: shields, tags: [light, carried], found: [school, warehouse, firehouse]}
- {id: suppressor, special: silences, tags: [small, accessory], found: [base, motel, apartments]}
- {id: scope, special: magnifies, tags: [small, accessory], found: [general, mall, hardware]}

- {id: binoculars, special: spots, tags: [light], found: [apartments, house, mall]}
- {id: headlamp, special: lights, tags: [small], found: [convenience, pockets]}
- {id: tool-roll, special: repairs, tags: [light], found: [hardware, gas, pumps]}
- {id: medical-bag, special: heals, tags: [light], found: [hospital, doctor, school]}
- {id: backpack, special: hauls, tags: [light, worn], found: [mall, school, motel, schoolhouse]}
- {id: bolt-cutters, special: opens, tags: [two-handed], found: [hardware, warehouse, firehouse]}
- {id: rope, special: belays, tags: [light], found: [hardware, warehouse, schoolhouse]}
- {id: snares, special: snares, tags: [small], found: [farmhouse, hardware]}
- {id: egg-timers, special: distracts, tags: [small], uses: 3, found: [house, convenience, schoolhouse]}
- {id: street-map, special: guides, tags: [small], found: [motel, gas, pockets]}
- {id: harmonica, special: entertains, tags: [small], found: [apartments, pockets]}
