import { exitsOf, middleOf, STEPS, type Area, type Direction, type Plan } from '../../../engine/dungeon';

/** Returns the room that an arrow key moves to: one through a door on that side, or else the nearest. */
export function neighbourOf(plan: Plan, from: Area, direction: Direction): number | undefined {
  const [dx, dy] = STEPS[direction];
  const start = middleOf(from);
  const joined = exitsOf(plan, plan.areas.indexOf(from)).flatMap((exit) =>
    exit.direction === direction ? exit.leadsTo : [],
  );
  const ahead = plan.areas.flatMap((area) => {
    const { x, y } = middleOf(area);
    const [along, aside] = [
      (x - start.x) * dx + (y - start.y) * dy,
      Math.abs((x - start.x) * dy + (y - start.y) * dx),
    ];
    return area.room && along > 0 ? { room: area.room, far: along + 2 * aside } : [];
  });
  ahead.sort((a, b) => a.far - b.far);
  return (ahead.find(({ room }) => joined.includes(room)) ?? ahead[0])?.room;
}
