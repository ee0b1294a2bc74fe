/** Rooms 1 and 2 share a corridor, and room 3 lies south of room 1, through a secret door or round by room 2. */
export const smallPlan = {
  areas: [
    { x: 0, y: 0, w: 3, h: 3, room: 1 },
    { x: 4, y: 1, w: 3, h: 1 },
    { x: 8, y: 0, w: 3, h: 7, room: 2 },
    { x: 0, y: 4, w: 7, h: 3, room: 3, goal: true },
  ],
  doors: [
    { x: 3, y: 1, between: [0, 1], kind: 'door' },
    { x: 7, y: 1, between: [1, 2], kind: 'arch' },
    { x: 7, y: 5, between: [2, 3], kind: 'locked' },
    { x: 1, y: 3, between: [0, 3], kind: 'secret' },
  ],
  stairs: [
    { area: 0, way: 'up', x: 0, y: 0 },
    { area: 3, way: 'down', x: 0, y: 6 },
  ],
};
