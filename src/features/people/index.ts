export { peopleScreen } from './feature';
export { aboutPerson, Gone, PeopleList, standingWords } from './person-result';
export { Sentence, talkActions } from './speaker';
