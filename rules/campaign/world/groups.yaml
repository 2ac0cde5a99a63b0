# Each area has one gang and one group of neighbors. Their leader's side says which a row is.
# A gang's goal shows in threats.yaml. Neighbors ask for help with theirs, once, and afterward will trade.

- {id: wardens, goal: territory, leader: warden, drives: tow-truck} # a neighborhood watch that got what it always wanted
- {id: deacons, goal: stronghold, leader: deacon, drives: minivan} # building a wall, with other people's hands
- {id: repo-men, goal: hoard, leader: repo-boss, drives: pickup} # everything in town is in arrears
- {id: cousins, goal: pursuit, leader: tracker, drives: muscle-car} # one family, after whoever left their youngest to die

- id: bus-people # the passengers of one crosstown bus
  goal: escape
  leader: bus-driver
  asks: # they need fuel to get out, or someone to siphon it among the dead
    ways:
      - {name: give, cost: {supplies: 4}, does: [neighbors-recall helped]}
      - {name: siphon, roll: brains, hit: [neighbors-recall helped], partial: [neighbors-recall helped, hurt 2 I], miss: [dead 4]}
- id: wedding-guests # still in the clothes
  goal: refuge
  leader: toastmaster
  asks: # the back half of their building is full of the dead, and they want it cleared or walled off
    ways:
      - {name: give, cost: {supplies: 4}, does: [neighbors-recall helped]}
      - {name: clear, roll: grit, hit: [neighbors-recall helped], partial: [neighbors-recall helped, hurt 2], miss: [dead 4]}
- id: night-bakers # feed anyone who knocks
  goal: stock
  leader: baker
  asks: # they are out of flour; there are sacks on a wrecked truck
    ways:
      - {name: give, cost: {resources: 4}, does: [neighbors-recall helped]}
      - {name: haul, roll: body, hit: [neighbors-recall helped], partial: [neighbors-recall helped, hurt 2], miss: [dead 4]}
- id: residents # of a care home, with the one orderly who stayed
  goal: one-thing
  leader: orderly
  asks: # the refrigerator with the insulin in it needs power
    ways:
      - {name: give, cost: {supplies: 4}, does: [neighbors-recall helped]}
      - {name: rig, roll: brains, hit: [neighbors-recall helped], partial: [neighbors-recall helped, hurt 2 I], miss: [noise 1, dead 3]}
- id: altos # what is left of a community choir
  goal: company
  leader: choirmaster
  asks: # they want a banner hung from the roof, so that others can find them
    ways:
      - {name: give, cost: {luxuries: 2}, does: [neighbors-recall helped]}
      - {name: climb, roll: body, hit: [neighbors-recall helped], partial: [neighbors-recall helped, hurt 1 I], miss: [hurt 3 I]}
- id: gutter-queens # a bowling team
  goal: a-friend
  leader: team-captain
  asks: # their fifth went into a basement two days ago, and they cannot face looking
    ways:
      - {name: give, cost: {resources: 3}, does: [neighbors-recall helped]}
      - {name: look, roll: guts, hit: [neighbors-recall helped], partial: [neighbors-recall helped, fear 1], miss: [dead 3]}
- id: reservists # waiting for the rest of their unit
  goal: rendezvous
  leader: corporal
  asks: # their radio needs batteries, or its aerial carried up past the dead
    ways:
      - {name: give, cost: {supplies: 4}, does: [neighbors-recall helped]}
      - {name: aerial, roll: guts, hit: [neighbors-recall helped], partial: [neighbors-recall helped, hurt 2], miss: [dead 4]}
