package campaign

import (
	"maps"
	"slices"
)

// MH2, with M23's damage.
var items = map[ItemID]spec{
	fists:      {damage: Damage{1, blunt}, reach: hand},
	pistolButt: {damage: Damage{1, blunt}, reach: hand},
	rifleButt:  {damage: Damage{2, blunt}, reach: closeBy},

	"stick":        {damage: Damage{1, blunt}, reach: poleLength, tags: light},
	"hammer":       {damage: Damage{1, blunt}, reach: hand, tags: small, knack: repairs},
	"pocketknife":  {damage: Damage{1, piercing}, reach: hand, tags: small},
	"knife":        {damage: Damage{2, piercing}, reach: hand, tags: small},
	"cleaver":      {damage: Damage{2, piercing}, reach: closeBy, tags: light},
	"tire-iron":    {damage: Damage{2, blunt}, reach: closeBy, tags: light},
	"crowbar":      {damage: Damage{2, blunt}, reach: closeBy, tags: light, knack: opens},
	"bat":          {damage: Damage{3, blunt}, reach: closeBy, tags: twoHanded},
	"golf-club":    {damage: Damage{3, blunt}, reach: closeBy, tags: light},
	"shovel":       {damage: Damage{3, blunt}, reach: poleLength, tags: twoHanded},
	"machete":      {damage: Damage{3, piercing}, reach: closeBy, tags: light},
	"hatchet":      {damage: Damage{3, piercing}, reach: hand, tags: light},
	"pipe":         {damage: Damage{3, piercing}, reach: closeBy, tags: light},
	"sledgehammer": {damage: Damage{3, piercing}, reach: poleLength, tags: heavy},
	"pitchfork":    {damage: Damage{3, armorPiercing}, reach: poleLength, tags: twoHanded},
	"ax":           {damage: Damage{3, armorPiercing}, reach: closeBy, tags: twoHanded},

	"slingshot":     {damage: Damage{1, blunt}, reach: near, tags: small},
	"bow":           {damage: Damage{2, piercing}, reach: near, tags: twoHanded},
	"throwing-axes": {damage: Damage{3, piercing}, reach: near, tags: light | thrown, uses: 3},
	"pistol":        {damage: Damage{2, piercing}, reach: near, tags: small | firearm | loud},
	"revolver":      {damage: Damage{2, armorPiercing}, reach: near, tags: light | firearm | loud},
	"varmint-rifle": {damage: Damage{2, piercing}, reach: far, tags: twoHanded | firearm},
	"smg":           {damage: Damage{2, piercing}, reach: near, tags: light | firearm | loud | automatic | area},
	"shotgun":       {damage: Damage{3, armorPiercing}, reach: near, tags: twoHanded | firearm | loud},
	"hunting-rifle": {damage: Damage{3, armorPiercing}, reach: far, tags: twoHanded | firearm | loud},
	"assault-rifle": {damage: Damage{3, armorPiercing}, reach: far, tags: twoHanded | firearm | loud | automatic},
	"sniper-rifle":  {damage: Damage{3, armorPiercing}, reach: distant, tags: heavy | firearm | loud},
	"grenade":       {damage: Damage{4, armorPiercing}, reach: near, tags: small | area | dangerous | loud, uses: 1},
	"firebombs":     {damage: Damage{3, ignoring}, reach: near, tags: light | area | dangerous, uses: 2},

	"leathers":   {armor: protection, tags: light | worn},
	"pads":       {armor: protection, tags: light | worn},
	"vest":       {armor: lightArmor, tags: light | worn},
	"riot-gear":  {armor: heavyArmor, tags: heavy | worn},
	"shield":     {knack: shields, tags: light | carried},
	"suppressor": {knack: silences, tags: small | accessory},
	"scope":      {knack: magnifies, tags: small | accessory},

	"binoculars":   {knack: spots, tags: light},
	"headlamp":     {knack: lights, tags: small},
	"tool-roll":    {knack: repairs, tags: light},
	"medical-bag":  {knack: heals, tags: light},
	"backpack":     {knack: hauls, tags: light | worn},
	"bolt-cutters": {knack: opens, tags: twoHanded},
	"rope":         {knack: belays, tags: light},
	"snares":       {knack: snares, tags: small},
	"egg-timers":   {knack: distracts, tags: small, uses: 3},
	"street-map":   {knack: guides, tags: small},
	"harmonica":    {knack: entertains, tags: small},
}

// Items lists everything that can be owned.
var Items = slices.DeleteFunc(slices.Sorted(maps.Keys(items)), func(id ItemID) bool { return id == fists || id == pistolButt || id == rifleButt })

// pockets is what the dead were carrying.
var pockets = []ItemID{"pocketknife", "harmonica", "street-map", "headlamp", "slingshot", "pistol"}

// hostileArms is by a die less one.
var hostileArms = [6]ItemID{"stick", "tire-iron", "knife", "machete", "pistol", "revolver"}
