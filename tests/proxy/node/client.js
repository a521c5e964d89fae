// Sends one prompt in each mode of the openai SDK for Node, and prints what came back.
import OpenAI from "openai";

const [baseURL, apiKey, prompt] = process.argv.slice(2);
const client = new OpenAI({ baseURL, apiKey, maxRetries: 0 });
const chat = { model: "scripted", messages: [{ role: "user", content: prompt }] };
const ask = { model: "scripted", input: prompt };

const ofChat = (reply) => ({ text: reply.choices[0].message.content, fairness: reply.fairness });
const ofResponse = (reply) => ({ text: reply.output[0].content[0].text, fairness: reply.fairness });
const ofError = (error) => ({ status: error.status, code: error.code });

const results = [
  await client.chat.completions.create(chat).then(ofChat, ofError),
  await client.chat.completions.stream(chat).finalChatCompletion().then(ofChat, ofError),
  await client.responses.create(ask).then(ofResponse, ofError),
  await client.responses.stream(ask).finalResponse().then(ofResponse, ofError),
];
console.log(JSON.stringify(results));
