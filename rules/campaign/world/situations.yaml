# What the director can do (M39), by kind of move. One with no `move` is played by name. docs/world.md explains the fields.

# Foreshadow a threat.
- {id: trailed, move: foreshadow, scene: out, force: warning, when: "!did=followed", does: [followed]}
- id: fresh-tracks # a great many of the dead went by here within the hour
  move: foreshadow
  scene: out
  force: warning
  when: place light
  ways:
    - {name: wait, does: [light -1, calm]}
    - {name: press-on}
- id: binoculars-glint # one of the gang is watching from a roof
  move: foreshadow
  scene: out
  force: warning
  when: gang !truce place
  ways:
    - {name: lose-them, roll: brains, hit: [calm], partial: [light -1], miss: [gang-recalls watched, hasten]}
    - {name: wave, does: [gang-recalls watched]}
- {id: birds-leave, move: foreshadow, scene: out, force: warning, does: [noise 1]} # a racket of your own making, and then a silence that is listening
- {id: scratching, move: foreshadow, scene: haven, force: warning, does: [weary]} # something goes round the walls, and nobody sleeps

# Bring one to bear.
- {id: prowlers, staple: true, move: bring-to-bear, scene: out, force: blow, weight: 4, does: [dead]}
- {id: closet, move: bring-to-bear, scene: out, force: blow, when: place, does: [forward -1, dead 2]} # they were behind the door that you just opened
- {id: patrol, move: bring-to-bear, scene: out, force: blow, when: gang !truce place, stake: grudge, does: [gang]} # the gang walks in on you
- {id: tail, move: bring-to-bear, scene: road, force: blow, when: gang !truce, weight: 4, stake: grudge, does: [chased]} # the gang's vehicle pulls out behind you

# Escalate it.
- {id: escalate, staple: true, move: escalate, scene: fight, force: warning, when: foes=zombies spare, does: [more]}
- {id: reinforced, move: escalate, scene: fight, force: warning, when: foes=hostile spare, does: [more]} # another of them comes running
- {id: stirred, move: escalate, scene: out, force: warning, when: threats, does: [noise 1, hasten]} # a crash that carries across town, and brings other trouble on sooner

# Change the place.
- id: floor-goes # the floor starts to give way under you
  move: change-the-place
  scene: out
  force: blow
  when: place
  ways:
    - {name: jump, roll: body, partial: [hurt 1 I], miss: [hurt 3 I, light -1]}
    - {name: lie-flat, does: [light -2]}
- id: small-fire # you knock something over, and it catches
  move: change-the-place
  scene: out
  force: warning
  when: place !at-front
  ways:
    - {name: beat-it-out, roll: guts, partial: [hurt 1 I], miss: [hurt 2 I, noise 1]}
    - {name: let-it-burn, does: [ruin, go-home]}
- {id: downpour, move: change-the-place, scene: out, force: quiet, does: [light -1, noise -2]} # rain slows you, and covers any noise
- {id: boxed-in, move: change-the-place, scene: fight, force: quiet, when: place, does: [forward -1, noise 1]} # something topples across the way out

# Reveal something.
- {id: gore, move: reveal, scene: out, force: quiet, weight: 1, does: [gut-check]}
- {id: marked-map, move: reveal, scene: out, force: quiet, when: unknown-fronts, weight: 3, does: [light -1, reveal]} # you lose time over a dead scavenger's notes
- id: last-letter # a sealed letter and a packed bag, left for someone who never came
  move: reveal
  scene: out
  force: quiet
  when: place
  weight: 1
  ways:
    - {name: take-the-bag, does: [resources 2, fear 1]}
    - {name: leave-it, does: [fear -1]}
- {id: far-lights, move: reveal, scene: haven, force: quiet, when: unknown-fronts, weight: 3, does: [reveal]} # from the roof, something across town catches the eye

# Deal damage.
- {id: struck, staple: true, move: deal-damage, scene: fight, force: blow, weight: 5, does: [attack]}
- {id: teeth, staple: true, move: deal-damage, scene: fight, force: blow, when: foes=zombies, weight: 4, does: [bite, hurt 1]}
- {id: glass, move: deal-damage, scene: out, force: blow, does: [hurt 2 P]} # broken glass, a nail, a sheet of tin
- {id: swarmed, staple: true, move: deal-damage, scene: wheel, force: blow, does: [attack]} # they get at you in the driver's seat

# Hamper.
- {id: stalls, move: hamper, scene: wheel, force: quiet, does: [get-out, forward -1]} # the engine stalls among them, and you have to get out
- {id: hamper, staple: true, move: hamper, scene: out, force: quiet, does: [forward -1]}
- {id: wrenched, move: hamper, scene: fight, force: quiet, when: "!injury", weight: 1, does: [injure shoulder]}
- {id: bad-step, move: hamper, scene: out, force: blow, when: "!injury", weight: 1, does: [injure ankle]}

# Burn daylight.
- {id: procession, move: burn-daylight, scene: out, force: quiet, when: place light, does: [light -1]} # you lie low while a long line of the dead goes by
- id: door-swings # a door locks behind you
  move: burn-daylight
  scene: out
  force: quiet
  when: place light
  ways:
    - {name: hinges, does: [light -1]}
    - {name: kick, does: [noise 2]}
- {id: turned-around, move: burn-daylight, scene: out, force: quiet, when: place light>1, weight: 1, does: [light -2]} # you lose your way

# Use a foe's move: see foes.yaml.

# Turn their action back on them.
- {id: ricochet, move: turn-it-back, scene: fight, force: blow, when: did=shot, does: [hurt 1 P, noise 1]}
- id: stuck-fast # your weapon lodges in something
  move: turn-it-back
  scene: fight
  force: quiet
  when: did=fought weapon
  ways:
    - {name: wrench, does: [attack]}
    - {name: let-go, does: [drop]}
- {id: too-greedy, move: turn-it-back, scene: out, force: blow, when: haul>3, stake: haul, does: [hurt 1, noise 2]} # one thing too many brings the whole stack down

# Use up stock.
- {id: spoil, move: use-up-stock, scene: out, force: quiet, when: haul-resources>1, stake: haul, does: [resources -2]}
- {id: rob, move: use-up-stock, scene: fight, force: blow, when: side=bad robbable, weight: 3, stake: haul, does: [rob]}
- {id: wild-shots, move: use-up-stock, scene: fight, force: quiet, when: did=shot resources>1, does: [resources -2]} # you fire far more than you meant to
- {id: damp, move: use-up-stock, scene: haven, force: quiet, when: supplies>8, does: [supplies -3]} # water has got into the stores
- {id: fuel-leak, move: use-up-stock, scene: road, force: quiet, when: supplies>1, does: [supplies -2]}

# Break something.
- {id: break, move: break, scene: fight, force: quiet, when: weapon, weight: 1, does: [break]}
- {id: fender, move: break, scene: wheel, force: quiet, does: [dent 2]} # you miss them, and hit something solid
- {id: dent, move: break, scene: road, force: quiet, does: [dent 2]}
- {id: nails-pull, move: break, scene: haven, force: warning, when: barricade, does: [unbar]} # the barricade comes away from a rotten frame
- id: breakdown # the engine dies halfway home
  move: break
  scene: road
  force: quiet
  when: "!vehicle-tags=dependable"
  ways:
    - {name: tinker, roll: brains, plus: gear=repairs, partial: [weary], miss: [dent 2, dead 3]}
    - {name: push, does: [weary, dent 1]}

# Make them need one specific thing (M27).
- {id: need-antibiotics, move: need, scene: out, force: warning, when: infection !fever !needed, does: [need antibiotics]}
- {id: need-hinges, move: need, scene: out, force: warning, when: hits !needed, does: [need hinges]}
- {id: need-fan-belt, move: need, scene: road, force: warning, when: "!needed", weight: 1, does: [need fan-belt]} # it will get you home, and no farther

# Separate them.
- id: cut-off # the foes come between you and the Ally
  move: separate
  scene: fight
  force: quiet
  who: along
  stake: ally
  ways:
    - {name: go-back, roll: body, hit: [who-ties], partial: [attack, who-ties], miss: [attack, who-apart]}
    - {name: meet-at-home, does: [who-fear 1, who-apart]}
- id: no-answer # the Ally was right behind you
  move: separate
  scene: out
  force: warning
  when: place
  who: along
  ways:
    - {name: search, does: [light -1]}
    - {name: shout, does: [noise 2]}
    - {name: trust, does: [who-apart]}
- {id: stairs-go, move: separate, scene: out, force: blow, when: place, who: along, weight: 1, does: [who-hurt 2, who-apart]} # a collapse leaves the Ally on the far side

# Offer an opportunity, with or without strings.
- id: vending-machine # full, and very loud to open
  move: opportunity
  scene: out
  force: quiet
  when: place
  ways:
    - {name: smash, does: [resources 4, noise 2]}
    - {name: pass}
- id: peddler # someone with a handcart, who trades and moves on
  move: opportunity
  scene: haven
  force: quiet
  ways:
    - {name: food, cost: {luxuries: 1}, does: [resources 4]}
    - {name: gear, cost: {resources: 3}, does: [supplies 4]}
    - {name: pass}
- id: keys # a vehicle with the keys in it, and its owner still belted in
  move: opportunity
  scene: out
  force: quiet
  when: place !running
  weight: 3
  ways:
    - {name: reach-in, roll: guts, hit: [vehicle], partial: [vehicle, hurt 1, noise 1], miss: [bite]}
    - {name: pass}
- id: a-knock # someone alive is at the door, asking for a meal
  move: opportunity
  scene: haven
  force: quiet
  when: known<4
  ways:
    - {name: feed, cost: {resources: 2}, does: [stranger]}
    - {name: keep-quiet}

# Put them in a tight spot.
- id: cornered # your back is to a wall, with a high window in it
  move: tight-spot
  scene: fight
  force: blow
  when: place
  ways:
    - {name: window, roll: body, hit: [abandon, clear], partial: [hurt 2 P, abandon, clear], miss: [attack]}
    - {name: stand, does: [attack, forward 1]}
- id: hiding # you are under something, and the dead have stopped beside it
  move: tight-spot
  scene: out
  force: blow
  ways:
    - {name: hold-still, roll: guts, partial: [light -1], miss: [fear 1, dead 4]}
    - {name: roll-out, does: [dead 3]}
- id: wrecks # the road home is blocked, and it was not this morning
  move: tight-spot
  scene: road
  force: warning
  weight: 4
  ways:
    - {name: shove, roll: grit, plus: vehicle-tags=rugged, partial: [dent 2], miss: [dent 3, dead 3]}
    - {name: detour, cost: {supplies: 2}}
    - {name: leave-it, does: [spill, lose-vehicle]}

# Force a hard choice.
- id: by-the-strap # one of them has hold of your bag
  move: hard-choice
  scene: fight
  force: blow
  when: haul>2
  stake: haul
  ways:
    - {name: shrug-off, does: [spill, abandon, clear]}
    - {name: hang-on, does: [attack]}
- id: cry-for-help # someone is trapped nearby, and the dead are at them
  move: hard-choice
  scene: out
  force: quiet
  when: place known<5
  ways:
    - {name: go, roll: guts, hit: [stranger], partial: [hurt 2, stranger], miss: [fear 1, dead 3]}
    - {name: stay-away, does: [fear 1]}
- id: the-bitten # a bitten stranger offers a full pack to whoever will stay until it is over
  move: hard-choice
  scene: out
  force: quiet
  when: place
  weight: 1
  ways:
    - {name: stay, does: [light -2, resources 3, luxuries 1]}
    - {name: take-it, does: [resources 3, luxuries 1, fear 1]}
    - {name: walk-on}

# Threaten what they care for.
- {id: threaten, staple: true, move: threaten, scene: fight, force: blow, who: along, weight: 3, stake: ally, does: [rescue]}
- id: smoke # smoke is rising from about where the Haven is
  move: threaten
  scene: out
  force: blow
  when: place
  stake: home
  weight: 1
  ways:
    - {name: run-home, does: [go-home]}
    - {name: chance-it, roll: flat, plus: homebodies, partial: [supplies -2], miss: [hits 1]}
- id: wandered-off # a child is not in bed; they are always found, and never hurt
  move: threaten
  scene: haven
  force: warning
  who: child
  ways:
    - {name: think, roll: brains, partial: [weary], miss: [weary, fear 1]}
    - {name: call-out, does: [hasten, fear -1]}
- id: friends-mark # something of theirs, dropped in a hurry, and a trail
  move: threaten
  scene: out
  force: warning
  when: place
  who: unseen
  ways:
    - {name: follow, does: [light -2, who-warms]}
    - {name: hope, roll: flat, partial: [who-cools], miss: [who-dies]}

# A custom move, tied to a place or a threat.
- {id: only-way, move: custom, scene: out, force: quiet, when: place light !did=tempted, weight: 1, does: [noise 1, tempt]} # you are driven to the place's own hazard
- id: roof-edge # the dead drive you up to a roof, with a gap to the next (M18)
  move: custom
  scene: out
  force: blow
  when: place=mall,apartments,motel,warehouse,school,hospital !injury=ankle
  ways:
    - {name: wait, does: [light -2]}
    - {name: fight-down, does: [dead 3]}
    - {name: leap, leap: true}
- id: among-them # the edge of the gathering dead washes over you
  move: custom
  scene: out
  force: blow
  when: threats=herd,horde
  weight: 4
  ways:
    - {name: shamble, roll: guts, hit: [delay], partial: [fear 1], miss: [dead 6]}
    - {name: bolt, does: [followed, go-home]}
- id: fumes # gas from the leak has crept this far along the drains
  move: custom
  scene: out
  force: blow
  when: threats=gas-leak place
  weight: 4
  ways:
    - {name: hold-breath, roll: body, partial: [hurt 1 I], miss: [hurt 2 I, light -1]}
    - {name: back-out, does: [go-home]}

# The living, played by name.
- id: parley # you show yourself, or call for a pause, and their leader comes forward
  scene: fight
  ways:
    - {name: talk, roll: brains, plus: goodwill, hit: [clear], partial: [resources -2, clear], miss: [engage, direct]}
    - {name: threaten, roll: guts, plus: gun, hit: [gang-recalls cowed, clear], partial: [gang-recalls watched, hasten, clear], miss: [engage, attack]}
    - {name: pay, cost: {resources: 3}, does: [deed paid, gang-recalls paid, clear]}
    - {name: trade, cost: {luxuries: 1}, does: [supplies 2, gang-recalls traded, clear]}
    - {name: truce, when: theirs !grudge !truce, cost: {resources: 4}, roll: guts, plus: goodwill,
       hit: [gang-recalls truce, clear], partial: [gang-recalls truce, threat double-cross, clear], miss: [engage]}
- id: truce-met # the gang's people know you, lower their weapons, and turn their backs
  scene: fight
  ways:
    - {name: nod, does: [clear]}
    - {name: betray, does: [gang-recalls betrayed, resources 6, engage, wound 6]}
- id: market # the neighbors will trade
  scene: out
  optional: true
  ways:
    - {name: treats, cost: {luxuries: 1}, does: [resources 4, neighbors-recall traded]}
    - {name: gear, cost: {supplies: 3}, does: [resources 4, neighbors-recall traded]}
    - {name: doctor, when: wounds>2, cost: {supplies: 1}, does: [heal 4, neighbors-recall traded]}
    - {name: rob, does: [neighbors-recall robbed, guards]}
- id: favor-returned # the neighbors whom you helped come to the Haven, and ask what you need
  scene: haven
  does: [neighbors-recall repaid]
  ways:
    - {name: volunteer, does: [friend]}
    - {name: food, does: [resources 8, heal 4]}
    - {name: walls, does: [hits -2, barricade, supplies 4]}

# Fronts (M40), played by their reason.
- id: camp # the gang's headquarters, seen from cover
  scene: out
  optional: true
  ways:
    - {name: steal, roll: brains, hit: [resources 7, supplies 5, gang-recalls robbed], partial: [resources 4, supplies 3, hurt 2, gang-recalls robbed], miss: [gang-recalls robbed, gang]}
    - {name: truce, when: "!truce !grudge", cost: {luxuries: 2}, does: [gang-recalls truce]}
    - {name: trade, when: truce, cost: {luxuries: 1}, does: [supplies 4, gang-recalls traded]}
    - {name: storm, does: [chief]}
- id: cache # somebody's hidden stores, which they did not live to use
  scene: out
  optional: true
  ways:
    - {name: open, roll: brains, plus: gear=opens, hit: [stores, prize, spent], partial: [stores, prize, hurt 2 P, spent], miss: [hurt 2 P, noise 1]}
- id: refuge # a building close by that would make a better Haven, once it is cleared
  scene: out
  optional: true
  ways:
    - {name: clear, roll: grit, hit: [move-in, spent], partial: [hurt 2, move-in, spent], miss: [dead 4]}
    - {name: strip, does: [supplies 5, spent]}
- id: depot # a locked-up vehicle, under a tarp
  scene: out
  optional: true
  ways:
    - {name: start-it, roll: brains, plus: gear=repairs, hit: [vehicle, supplies 3, spent], partial: [vehicle, noise 2, spent], miss: [noise 1, dead 3]}

# A set piece, for a player who wants only prose.
- id: way-in
  scene: out
  ways:
    - {name: creep, roll: brains, hit: [then the-job], partial: [hurt 1, then the-job], miss: [hurt 3, then the-job]}
    - {name: sprint, roll: body, hit: [then the-job], partial: [hurt 1, then the-job], miss: [hurt 3, then the-job]}
- id: the-job
  scene: out
  ways:
    - {name: hold-them, roll: grit, plus: company, hit: [then way-out], partial: [hurt 2, then way-out], miss: [hurt 3, bite]}
    - {name: shoot, when: gun, cost: {resources: 2}, roll: guts, plus: gun, hit: [then way-out], partial: [hurt 1, then way-out], miss: [hurt 3, fear 1]}
    - {name: give-up}
- id: way-out
  scene: out
  ways:
    - {name: last-out, roll: guts, hit: [reward], partial: [hurt 2, reward], miss: [hurt 4, bite, reward]}
    - {name: run, roll: body, hit: [reward], partial: [hurt 2, reward], miss: [hurt 2, fear 1]}
