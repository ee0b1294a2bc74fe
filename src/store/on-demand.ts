// Actions that need an entry to act on. They load when first used, and so cost the first roll nothing.

type Action = (...args: never[]) => Promise<unknown>;

const from =
  <Module extends Record<keyof Module, Action>>(load: () => Promise<Module>) =>
  <Name extends keyof Module>(name: Name): Module[Name] =>
    (async (...args) => (await load())[name](...args)) as Module[Name];

const revising = from(() => import('./revising'));
export const rerollPaths = revising('rerollPaths');
export const setTotal = revising('setTotal');
export const changeSituation = revising('changeSituation');
export const avoid = revising('avoid');
export const rewriteNote = revising('rewriteNote');

const followUps = from(() => import('./follow-ups'));
export const rollLair = followUps('rollLair');
export const followMap = followUps('followMap');
export const openDoor = followUps('openDoor');
export const rollInitiative = followUps('rollInitiative');

const history = from(() => import('./undo'));
export const undo = history('undo');
export const redo = history('redo');
