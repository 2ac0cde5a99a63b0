# Each area has one gang and one group of neighbors. Their leader's side says which a row is.
# A goal decides what the group does over the days: group.go lists the acts of each.
# A gang's shows in its threats too. Neighbors ask for help with theirs in the storyline of their name, and afterward will trade.

- {id: wardens, goal: territory, leader: warden, drives: tow-truck} # a neighborhood watch that got what it always wanted
- {id: deacons, goal: stronghold, leader: deacon, drives: minivan} # building a wall, with other people's hands
- {id: repo-men, goal: hoard, leader: repo-boss, drives: pickup} # everything in town is in arrears
- {id: cousins, goal: pursuit, leader: tracker, drives: muscle-car} # one family, after whoever left their youngest to die

- id: bus-people # the passengers of one crosstown bus
  goal: escape
  leader: bus-driver
- id: wedding-guests # still in the clothes
  goal: refuge
  leader: toastmaster
- id: night-bakers # feed anyone who knocks
  goal: stock
  leader: baker
- id: residents # of a care home, with the one orderly who stayed
  goal: one-thing
  leader: orderly
- id: altos # what is left of a community choir
  goal: company
  leader: choirmaster
- id: gutter-queens # a bowling team
  goal: a-friend
  leader: team-captain
- id: reservists # waiting for the rest of their unit
  goal: rendezvous
  leader: corporal
