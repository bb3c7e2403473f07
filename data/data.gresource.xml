<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/acetate/Acetate">
    <file>tables/asl.accuracy.json</file>
    <file>tables/asl.allotments.json</file>
    <file>tables/asl.elrs.json</file>
    <file>tables/asl.leader-grades.json</file>
    <file>tables/asl.careers.json</file>
    <file>tables/asl.contact-ranges.json</file>
    <file>tables/asl.intensities.json</file>
    <file>tables/asl.lost-margins.json</file>
    <file>tables/asl.mishaps.json</file>
    <file>tables/asl.cooperating-armies.json</file>
    <file>tables/asl.grades.json</file>
    <file>tables/asl.leader-bands.json</file>
    <file>tables/asl.heroic-skills.json</file>
    <file>tables/asl.nations.json</file>
    <file>tables/asl.objectives.json</file>
    <file>tables/asl.availability-rolls.json</file>
    <file>tables/asl.extra-prices.json</file>
    <file>tables/asl.oba-modules.json</file>
    <file>tables/asl.work-prices.json</file>
    <file>tables/asl.pieces.json</file>
    <file>tables/asl.posture-rolls.json</file>
    <file>tables/asl.postures.json</file>
    <file>tables/asl.studies.json</file>
    <file>tables/asl.surprise-margins.json</file>
    <file>tables/asl.templates.json</file>
    <file>tables/asl.traits.json</file>
    <file>tables/asl.weather-rolls.json</file>
    <file>tables/gurps.attribute-costs.json</file>
    <file>tables/gurps.hit-locations.json</file>
    <file>tables/gurps.skill-costs.json</file>
    <file>tables/gurps.skills.json</file>
    <file>tables/piquet.casualty-rolls.json</file>
    <file>tables/piquet.honour-rolls.json</file>
    <file>tables/piquet.special-rolls.json</file>
    <file>tables/piquet.staff-errors.json</file>
    <file>tables/piquet.starting-deck.json</file>
    <file>tables/piquet.intelligence-rolls.json</file>
    <file>tables/piquet.rating-rolls.json</file>
    <file>tables/piquet.weather-rolls.json</file>
    <file>tables/syw.grid.json</file>
    <file>tables/syw.postures.json</file>
    <file>tables/syw.roll-off-numbers.json</file>
    <file>tables/syw.sample-forces.json</file>
    <file>tables/syw.troops.json</file>
    <file>tables/upfront.deck.json</file>
    <file>tables/upfront.hands.json</file>
    <file>tables/upfront.planning-cards.json</file>
    <file>tables/upfront.sniper-effects.json</file>
    <file>tables/upfront.fortifications.json</file>
    <file>tables/upfront.reinforcements.json</file>
    <file>tables/upfront.terrains.json</file>
    <file>samples/asl.script</file>
    <file>samples/free.script</file>
    <file>samples/piquet.script</file>
    <file>samples/stargrunt.script</file>
    <file>samples/syw.script</file>
    <file>samples/upfront.script</file>
    <file alias="samples/asl.tiles">varenne.tiles</file>
    <file alias="samples/upfront.tiles">foundry.tiles</file>
    <file alias="samples/free.tiles">kestrel.tiles</file>
    <file alias="samples/piquet.tiles">marenburg.tiles</file>
    <file alias="samples/stargrunt.tiles">kessler.tiles</file>
  </gresource>
</gresources>
