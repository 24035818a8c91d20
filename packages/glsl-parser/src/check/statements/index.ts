export { checkStatements } from "./statement.js";
