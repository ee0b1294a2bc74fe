export { peopleScreen } from './feature';
export { PeopleList } from './people-list';
export { Sentence, talkActions } from './speaker';
export { aboutPerson, standingWords } from './words';
export { personCommands } from './page-actions';
