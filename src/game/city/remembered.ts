import { oncePer, writtenPages, writtenSpot, type Remembered } from '../binder';
import { entitiesOfKind, liveEntity, memo, type CampaignEntity, type View } from '../core';
import { buildingsOf, signOf, wardName } from './directory';
import { pageOfSite, siteName } from './sites';

export const wardPageId = ({ campaign }: Pick<View, 'campaign'>, ward: number): string =>
  `${campaign.id} ward ${ward}`;

declare module '../core/feature' {
  interface Feature {
    /** Lists the wards that need a page for the feature's sake, whether or not the party has been there. */
    wardsInUse?: (view: View) => number[];
  }
}

/** A campaign remembers thousands of buildings, so each is described again only when its record or its village changes. */
const describerOf = oncePer((building: CampaignEntity<'building'>) =>
  memo((site: string, within: string | undefined): Remembered => ({
    kind: 'place',
    name: signOf(building),
    record: building,
    about: `${building.what} · ${site}`,
    ...(building.village ? { within } : { spot: { ward: building.ward } }),
  })),
);

/** Lists the buildings that have been found, newest first, and then the wards. */
export function rememberedInCity(view: View): Remembered[] {
  const { world, library, campaign } = view;
  const buildings = buildingsOf(view).toReversed();
  const wards = new Set([
    ...library.wards.keys(),
    ...world.city.wards.keys(),
    ...buildings.flatMap(({ ward }) => ward ?? []),
    ...writtenPages(view).flatMap((page) => writtenSpot(page)?.ward ?? []),
    ...view.game.features.flatMap(({ wardsInUse }) => wardsInUse?.(view) ?? []),
    // A ward whose page has been written on keeps it. Its id ends in its number.
    ...entitiesOfKind(view, 'ward').map(({ id }) => Number(id.split(' ').at(-1))),
  ]);
  return [
    ...buildings.map((building) =>
      describerOf(building)(siteName(view, building), pageOfSite(view, building)),
    ),
    ...[...wards]
      .sort((a, b) => a - b)
      .map((ward): Remembered => {
        const id = wardPageId(view, ward);
        return {
          kind: 'place',
          name: wardName(view, ward),
          record: liveEntity(view, 'ward', id) ?? {
            is: 'ward',
            id,
            campaign: campaign.id,
            created: 0,
            stamps: {},
          },
          about: '',
          spot: { ward },
          isNameFixed: true,
        };
      }),
  ];
}
