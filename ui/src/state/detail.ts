import { projectDetail } from '../api/commands';
import type { ProjectDetail } from '../api/types';
import { Resource } from './resource.svelte';

type Source = () => { root: string; revision: number };

/** A project's detail, fetched again whenever its revision changes. Needs a component. */
export function liveDetail(source: Source): Resource<ProjectDetail> {
  return new Resource(() => projectDetail(source().root));
}
