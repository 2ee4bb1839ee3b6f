import { messageOf } from '../lib/errors';

/** A form's request: one at a time, with its refusal kept for the form to show. */
export class Submission {
  isBusy = $state(false);
  refusal = $state('');

  async send(request: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      await request();
      this.refusal = '';
    } catch (error) {
      this.refusal = messageOf(error);
    } finally {
      this.isBusy = false;
    }
  }
}
