# MH3. A stat block has a side; a re-skin has the block that it is `like`, and states only what differs.
# A motive decides what the living do and what works on them, through the storylines that ask about it.
# Whoever leads a group brings others of the block that theirs `leads`. Each of its moves is a storyline in rules/storylines/campaign/foes.

# The dead (M34).
- id: rotter
  side: dead
  life: 2
  attack: 1
  motive: feeding
  common: 14
- id: brute # big, and fresher than most
  side: dead
  life: 4
  attack: 2
  motive: feeding
  leads: rotter
  common: 2
- id: mobber # frail, quick to gather, never alone
  side: dead
  life: 1
  attack: 1
  motive: feeding
  bunches: true
  common: 3

- {id: crawler, like: rotter, life: 1} # has no legs
- {id: bloater, like: rotter, life: 3} # has been in water
- {id: patient, like: rotter} # drags a drip stand
- {id: cinder, like: rotter, life: 1} # burned, and still smoking
- {id: biker, like: rotter, armor: protection} # in leathers and a helmet
- {id: linebacker, like: brute, life: 5, armor: protection}
- {id: riot-cop, like: brute, life: 3, armor: heavy}
- {id: piano-mover, like: brute, life: 6}
- {id: firefighter, like: brute, armor: protection} # the alarm on its harness
- {id: screamer, like: mobber} # still has a voice
- {id: tour-guide, like: mobber} # with the tour behind it
- {id: convict, like: mobber, life: 2} # a road crew, still chained together
- {id: jogger, like: mobber, life: 2}

# Bad guys (M35).
- id: scum-bag
  side: bad
  life: 3
  weapon: tire-iron
  motive: easy-pickings
  common: 2
- id: goon
  side: bad
  life: 4
  weapon: pipe
  motive: orders
  leads: scum-bag
  common: 2
- id: bad-ass
  side: bad
  life: 5
  armor: light
  weapon: pistol
  motive: reputation
  leads: goon

- {id: pickpocket, like: scum-bag, life: 2, weapon: knife, motive: debts}
- {id: drunk, like: scum-bag, life: 4, weapon: stick, motive: thirst}
- {id: false-deputy, like: scum-bag, weapon: revolver, motive: authority}
- {id: decoy, like: scum-bag, weapon: knife, motive: hunger} # shams an injury
- {id: bouncer, like: goon, life: 6, weapon: bat, motive: the-door}
- {id: dog-handler, like: goon, life: 3, weapon: stick, motive: dog-food}
- {id: wrecker, like: goon, armor: protection, weapon: crowbar, motive: breaking-things}

# The chiefs of the gangs in groups.yaml. They are met only at their camps.
- {id: warden, like: bad-ass, weapon: shotgun, motive: order, common: 0}
- {id: deacon, like: bad-ass, life: 6, weapon: machete, motive: the-flock, common: 0}
- {id: repo-boss, like: bad-ass, life: 4, weapon: revolver, motive: the-ledger, common: 0}
- {id: tracker, like: bad-ass, armor: protection, weapon: hunting-rifle, motive: blood, common: 0}

# Good guys (M36). They guard what they have, and fight only someone who means to take it.
- id: companion
  side: good
  life: 5
  armor: protection
  weapon: bat
  motive: their-people
  leads: follower
- id: follower
  side: good
  life: 3
  weapon: stick
  motive: getting-by

# The leaders of the neighbors in groups.yaml.
- {id: bus-driver, like: companion, weapon: tire-iron, motive: the-route, common: 0}
- {id: toastmaster, like: companion, life: 4, weapon: golf-club, motive: the-couple, common: 0}
- {id: team-captain, like: companion, life: 6, weapon: hammer, motive: the-team, common: 0}
- {id: corporal, like: companion, armor: light, weapon: pistol, motive: the-muster, common: 0}
- {id: baker, like: follower, life: 4, weapon: cleaver, motive: the-oven, common: 0}
- {id: orderly, like: follower, life: 5, motive: the-rounds, common: 0}
- {id: choirmaster, like: follower, life: 2, motive: the-missing-parts, common: 0}
