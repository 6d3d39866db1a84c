/** A process that is started for one job. */

import { sourceOf } from '../../../documents/source';
import { openTableBytes } from '../../../documents/table/open-table';
import { describeQuality } from '../../../emotion';
import { exportableFindings } from '../../../features/hierarchy/export';
import { shippedTreeFindings } from '../../../features/hierarchy/service';
import { examplesIn, learnEmotion, refitLearned } from '../../../features/learning/service';
import { describeColumns } from '../../../features/tables/service';
import { loadRuntime } from '../../../models/runtime/onnx-runtime';
import { learnedText, parseLearned } from '../../../models/store/learned-file';
import { exportAs } from '../../../presentation/export/exportable';
import type { TaskMethods } from '../methods';
import { dieWithParent, serve, workerModels } from '../serve';

const models = workerModels({ mayConvert: true });

dieWithParent();
serve<TaskMethods>({
  runtime: () => loadRuntime().then(({ isNative, warning }) => ({ isNative, warning })),
  prepare: ({ role, size }, job) => models.prepare(role, size, job),
  wordText: ({ bytes, name }) => sourceOf(bytes, name),
  describeTable: async (file) => {
    const table = await openTableBytes(file);
    return { sheets: table.sheets ?? [], columns: await describeColumns(table) };
  },
  learn: async (request, job) => {
    const { notices, ...given } =
      'text' in request
        ? { ...parseLearned(request.text, request.file), notices: [] }
        : { name: request.name, ...(await examplesIn(await openTableBytes(request.table), request.table)) };
    const emotion = await learnEmotion(models, given, job);
    return { name: emotion.name, text: learnedText(emotion), lines: [...describeQuality(emotion.quality), ...notices] };
  },
  refit: (_, job) => refitLearned(models, undefined, job),
  tree: (choice) => shippedTreeFindings(models, choice),
  exportFindings: ({ kind, findings }) => exportAs(kind, exportableFindings(findings)),
});
