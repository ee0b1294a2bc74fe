import { addPage } from '../../src/game/binder';
import { openPage } from './binder';
import { button, entries, enter, field, group, headline, overflow, result, stored, undo } from './controls';
import { expect, test } from './fixtures';
import { Scene } from './scenes';
