# MH4. A threat shows three signs, `pace` days apart, and then comes to a crisis at night, unless it is headed off.
# It arises at a front with one of its `fronts` reasons; one with none has to be caused. docs/world.md explains the fields.

# The dead.
- id: herd # the dead are collecting at the front, more every day
  fronts: [cache, refuge, depot]
  pace: 2
  head-off:
    ways:
      - {name: lead-away, roll: body, plus: did=drove, hit: [end], partial: [end, hurt 2], miss: [dead 5]}
      - {name: set-a-fire, cost: {supplies: 4}, does: [end]}
  crisis: # it moves off, through everything, and its edge brushes the Haven
    does: [ruin, threat horde]
    ways:
      - {name: lights-out, roll: guts, hit: [fear 1], partial: [hits 1, fear 1], miss: [hits 2, all-hurt 3]}
      - {name: shore-up, cost: {supplies: 6}}
- id: horde # they were led toward the Haven, and are gathering a few streets off
  fronts: [haven]
  when: day>9
  away: true
  pace: 1
  head-off:
    ways:
      - {name: car-alarm, roll: brains, hit: [end], partial: [end, hurt 2], miss: [dead 5]}
      - {name: wall-the-street, cost: {supplies: 5}, does: [end]}
  crisis: # the siege
    ways:
      - {name: hold-the-door, roll: grit, plus: barricade, hit: [hits 1, hurt 3], partial: [hits 2, hurt 5, bite], miss: [hits 3, all-hurt 7, bite, ally-falls]}
      - {name: out-the-back, does: [hurt 2, lose-haven]}
      - {name: signal, when: owed, does: [neighbors-recall repaid, hits 1]}
- id: nest # hundreds were shut in at the front, and the chained doors are giving
  fronts: [cache, refuge, depot]
  pace: 2
  head-off:
    ways:
      - {name: rechain, roll: guts, plus: gear=repairs, hit: [end], partial: [end, fear 1, hurt 1], miss: [dead 4]}
      - {name: block-it, cost: {supplies: 4}, does: [end]}
  crisis: # the doors go, and they flood the streets where people you know are living
    does: [ruin]
    ways:
      - {name: go-and-warn, roll: body, hit: [weary], partial: [weary, hurt 5, bite], miss: [hurt 7, bite, known-dies]}
      - {name: bar-the-door, does: [known-dies, all-fear 1, spread herd]}

# The place is unsafe, or something is due.
- id: gas-leak # a main has cracked under the front
  fronts: [cache, depot, refuge]
  pace: 2
  head-off:
    ways:
      - {name: valve, roll: brains, plus: gear=repairs, hit: [end], partial: [end, hurt 2 I], miss: [hurt 3 I]}
      - {name: vent-it, cost: {supplies: 3}, does: [end, noise 1]}
  crisis: # it goes up, and the wind brings the fire to the Haven
    does: [ruin]
    ways:
      - {name: buckets, roll: body, plus: allies>1, hit: [hits 1], partial: [hits 2, hurt 5 I], miss: [all-hurt 5, lose-haven]}
      - {name: save-the-stores, does: [hits 3, plunder]}
- id: burn-notice # leaflets and a radio loop: the air force will burn this area, unless it hears that people live here
  fronts: [depot, refuge, cache]
  when: day>8 length=apocalypse
  pace: 3
  head-off:
    ways:
      - {name: radio, roll: brains, hit: [end], partial: [end, noise 3], miss: [noise 1, dead 4]}
      - {name: paint-the-roof, cost: {supplies: 5}, does: [end]}
  crisis: # the planes come, and tomorrow there is no town to stay in
    does: [evict]
    ways:
      - {name: cellar, roll: guts, partial: [all-hurt 3], miss: [all-hurt 7, ally-falls]}
      - {name: run-now, does: [plunder, all-fear 1]}
- id: storm # weather is coming
  fronts: [haven]
  pace: 1
  head-off:
    ways:
      - {name: batten, roll: body, plus: gear=belays, hit: [end], partial: [end, hurt 1 I], miss: [hurt 2 I]}
      - {name: shutters, cost: {supplies: 3}, does: [end]}
  crisis:
    ways:
      - {name: on-the-roof, roll: body, hit: [hits 1], partial: [hits 1, hurt 5 I], miss: [hits 2, hurt 8 I]}
      - {name: sit-it-out, does: [hits 2, plunder]}
- id: rats
  fronts: [haven]
  when: resources>5
  pace: 2
  head-off:
    ways:
      - {name: find-the-hole, roll: brains, plus: gear=snares, hit: [end], partial: [end, resources -2], miss: [resources -1]}
      - {name: bins, cost: {supplies: 3}, does: [end]}
  crisis: # they have been through everything, and are in the beds
    does: [plunder]
    ways:
      - {name: eat-round-it, does: [all-hurt 3]}
      - {name: burn-the-lot, does: [plunder]}
- id: bad-water # the Haven's water has a taste: there is something in the tank or the creek, across town
  fronts: [haven]
  away: true
  pace: 2
  head-off:
    ways:
      - {name: fish-it-out, roll: guts, hit: [end], partial: [end, fear 1], miss: [dead 2]}
      - {name: filters, cost: {supplies: 4}, does: [end]}
  crisis: # the adults all fall ill at once
    ways:
      - {name: nurse-them, roll: brains, plus: gear=heals, hit: [all-hurt 3], partial: [all-hurt 5, infect 1], miss: [all-hurt 7, infect 2, ally-falls]}
      - {name: dose-everyone, cost: {resources: 8}, does: [all-hurt 1]}

# The gang, by its goal.
- id: tolls # the Wardens are closing streets, and working toward yours
  fronts: [camp]
  side: gang
  when: gang=wardens
  pace: 2
  head-off:
    ways:
      - {name: face-down, roll: guts, plus: gun, hit: [end, gang-recalls cowed], partial: [end, resources -3], miss: [gang]}
      - {name: buy-a-permit, cost: {luxuries: 2}, does: [end, gang-recalls paid]}
  crisis: # they come to inspect the Haven, and to collect back dues
    ways:
      - {name: pay-up, does: [strip, gang-recalls paid]}
      - {name: refuse, roll: grit, plus: barricade, hit: [hurt 3, gang-recalls beaten], partial: [all-hurt 5, hits 1], miss: [all-hurt 7, plunder, ally-falls]}
      - {name: signal, when: owed, does: [neighbors-recall repaid, gang-recalls cowed]}
- id: press-gang # the Deacons are taking people to work on their wall, and have their eye on someone you know
  fronts: [camp]
  side: gang
  when: gang=deacons
  who: known
  pace: 2
  head-off:
    ways:
      - {name: open-the-pens, roll: brains, plus: gear=opens, hit: [end, who-warms], partial: [end, who-warms, gang-recalls robbed], miss: [gang]}
      - {name: tithe, cost: {supplies: 5}, does: [end, gang-recalls paid]}
  crisis: # they have taken that person, and come to the Haven for more
    does: [who-leaves]
    ways:
      - {name: buy-them-off, does: [plunder, all-fear 1, gang-recalls paid]}
      - {name: refuse, roll: grit, plus: barricade, hit: [hurt 3, gang-recalls beaten], partial: [all-hurt 5, hits 1], miss: [all-hurt 7, ally-falls]}
      - {name: signal, when: owed, does: [neighbors-recall repaid, gang-recalls cowed]}
- id: raid # the Repo Men are making a list of what you have
  fronts: [camp]
  side: gang
  when: gang=repo-men
  pace: 2
  head-off:
    ways:
      - {name: cook-the-books, roll: brains, hit: [end], partial: [end, hurt 2], miss: [gang]}
      - {name: settle, cost: {resources: 5}, does: [end, gang-recalls paid]}
  crisis: # they back a truck up to the door
    ways:
      - {name: stand-aside, does: [strip, lose-vehicle, gang-recalls paid]}
      - {name: refuse, roll: grit, plus: barricade, hit: [hurt 3, gang-recalls beaten], partial: [all-hurt 5, plunder], miss: [all-hurt 7, strip, ally-falls]}
      - {name: signal, when: owed, does: [neighbors-recall repaid, gang-recalls cowed]}
- id: manhunt # the Cousins think that one of your Allies left their youngest to die
  fronts: [camp]
  side: gang
  when: gang=cousins
  who: recruit
  pace: 2
  head-off:
    ways:
      - {name: tell-it-straight, roll: guts, hit: [end, who-ties, gang-recalls truce], partial: [end, hurt 3], miss: [gang]}
      - {name: false-trail, cost: {resources: 4}, does: [end, who-ties]}
  crisis: # they are outside, and want that Ally
    ways:
      - {name: hand-over, does: [who-leaves, all-fear 2]}
      - {name: refuse, roll: grit, plus: barricade, hit: [hurt 3, who-ties, gang-recalls beaten], partial: [all-hurt 7, hits 1], miss: [all-hurt 7, who-dies]}
      - {name: signal, when: owed, does: [neighbors-recall repaid, gang-recalls cowed]}
- id: vendetta # the gang that you robbed, beat or betrayed is looking for where you sleep
  side: gang
  away: true
  pace: 2
  head-off:
    ways:
      - {name: make-amends, cost: {resources: 6}, does: [end, gang-recalls amends]}
      - {name: slash-tires, roll: brains, hit: [end], partial: [end, hurt 3 P], miss: [gang]}
      - {name: storm, does: [chief]}
  crisis: # they come with bottles and rags
    ways:
      - {name: shoot-it-out, roll: grit, plus: gun, hit: [hurt 3 P, gang-recalls cowed], partial: [all-hurt 5, hits 2], miss: [all-hurt 8, hits 2, ally-falls]}
      - {name: out-the-back, does: [hurt 2 P, lose-haven]}
      - {name: signal, when: owed, does: [neighbors-recall repaid, hits 1]}
- id: double-cross # the truce is a way of learning your routine
  fronts: [camp]
  side: gang
  when: truce
  away: true
  pace: 2
  head-off:
    ways:
      - {name: call-it-out, roll: guts, hit: [end], partial: [end, gang-recalls lied], miss: [gang-recalls lied, gang]}
      - {name: sweeten, cost: {luxuries: 2}, does: [end]}
  crisis: # they come as guests, and bring out weapons at the table
    does: [gang-recalls lied]
    ways:
      - {name: hands-up, does: [strip, all-fear 1]}
      - {name: flip-the-table, roll: body, hit: [hurt 3], partial: [all-hurt 5, plunder], miss: [all-hurt 7, plunder, ally-falls]}

# The neighbors.
- id: encircled # the dead are closing round the neighbors
  fronts: [neighbors]
  side: neighbors
  pace: 2
  head-off:
    ways:
      - {name: break-the-ring, roll: grit, plus: company, hit: [end, neighbors-recall helped], partial: [end, neighbors-recall helped, hurt 3], miss: [dead 5]}
      - {name: lumber, cost: {supplies: 5}, does: [end, neighbors-recall helped]}
  crisis: # you can hear their doors go from here; by morning they will be walking
    ways:
      - {name: go-anyway, roll: guts, hit: [hurt 3, neighbors-recall helped], partial: [hurt 7, bite, neighbors-recall fallen], miss: [hurt 8, bite, neighbors-recall fallen, spread herd]}
      - {name: listen, does: [neighbors-recall fallen, all-fear 1, spread herd]}
- id: desperate # the neighbors whom you robbed are starving, and know who has their food
  side: neighbors
  away: true
  pace: 2
  head-off:
    ways:
      - {name: give-it-back, cost: {resources: 8}, does: [end, neighbors-recall amends]}
      - {name: warn-off, roll: guts, hit: [end, neighbors-recall fallen, fear 1], partial: [end, neighbors-recall fallen, all-fear 1], miss: [guards]}
  crisis: # they come to the door, with the dead following them
    does: [neighbors-recall fallen]
    ways:
      - {name: throw-it-down, does: [plunder, hits 1]}
      - {name: keep-it-shut, does: [all-fear 2, threat horde]}

# The group's own troubles.
- id: hidden-bite # an Ally keeps one sleeve buttoned
  fronts: [haven]
  who: recruit
  pace: 2
  head-off:
    ways:
      - {name: ask, roll: guts, hit: [end, who-infect 1, who-ties], partial: [end, who-infect 2], miss: [who-fear 1]}
      - {name: dose-quietly, cost: {resources: 4}, does: [end]}
  crisis: # they turn in the night, among the sleepers
    does: [who-dies]
    ways:
      - {name: do-it, roll: grit, hit: [fear 1], partial: [hurt 3, bite], miss: [all-hurt 3, bite, all-fear 1]}
      - {name: lock-them-in, does: [plunder, all-fear 1]}
- id: breaking # an Ally has stopped sleeping, and has begun to count the cans
  fronts: [haven]
  who: recruit
  when: resources>4
  pace: 2
  head-off:
    ways:
      - {name: sit-up, roll: guts, hit: [end, who-fear -3, who-ties], partial: [end, who-fear -1, weary], miss: [weary]}
      - {name: a-treat, cost: {luxuries: 1}, does: [end, who-fear -1]}
  crisis: # you wake as they go out of the door with the stock
    ways:
      - {name: go-after, roll: body, hit: [who-leaves], partial: [who-leaves, plunder], miss: [who-leaves, plunder, hurt 5]}
      - {name: talk, roll: guts, hit: [who-fear -3], partial: [who-leaves, plunder], miss: [who-leaves, strip]}
- id: quarrel # the others do not trust the newest Ally
  fronts: [haven]
  who: newcomer
  pace: 2
  head-off:
    ways:
      - {name: have-it-out, roll: brains, hit: [end, who-ties], partial: [end, all-fear 1], miss: [who-fear 1]}
      - {name: a-feast, cost: {resources: 4}, does: [end, all-fear -1]}
  crisis: # it comes to blows, and an ultimatum
    ways:
      - {name: send-away, does: [who-leaves]}
      - {name: step-between, roll: guts, hit: [hurt 3, who-ties], partial: [hurt 5, who-leaves], miss: [all-hurt 5, who-leaves, plunder]}
- id: wheeze # a child's inhaler is running out, and nothing else will do (M27). The child always comes through.
  fronts: [haven]
  who: child
  away: true
  pace: 2
  head-off:
    ways:
      - {name: search, roll: brains, plus: gear=heals, hit: [end, who-ties], partial: [end, light -2], miss: [end, dead 4]}
  crisis: # it is empty, at two in the morning, and someone has to go out in the dark for one
    ways:
      - {name: run, roll: body, hit: [hurt 3, weary], partial: [hurt 7, bite, weary], miss: [hurt 9, bite, weary]}
      - {name: buy-one, does: [strip, weary]}
