const vscode = require('vscode');

exports.activate = () => {
  const model = { prompts: [], reply: () => '' };
  const information = { id: 'echo', name: 'Echo', family: 'echo', version: '1', capabilities: {} };
  vscode.lm.registerLanguageModelChatProvider('stand-in', {
    provideLanguageModelChatInformation: () => [{ ...information, maxInputTokens: 4096, maxOutputTokens: 4096 }],
    provideTokenCount: async () => 1,
    async provideLanguageModelChatResponse(_model, messages, _options, progress) {
      model.prompts.push(messages[0].content[0].value);
      progress.report(new vscode.LanguageModelTextPart(model.reply()));
    },
  });
  return model;
};
