// The plain fight in dnd-combat-simulator. It prints fights a second. See fights.py.

const dnd = require("dnd-combat-simulator");

function party(count, ...figures) {
  const side = new dnd.Party();
  for (let n = 0; n < count; n++) side.addMember(new dnd.Combatant(`fighter ${n}`, ...figures));
  return side;
}

const combat = new dnd.Combat();
combat.addParty(party(4, 14, 14, 0, 5, 8, 1, 3), "heroes");
combat.addParty(party(6, 11, 12, 0, 3, 6, 1, 1), "bandits");

function play(fights) {
  const start = performance.now();
  for (let n = 0; n < fights; n++) {
    combat.runFight();
    combat.reset();
  }
  return (1000 * fights) / (performance.now() - start);
}

play(20000); // until it is compiled
console.log(play(100000));
